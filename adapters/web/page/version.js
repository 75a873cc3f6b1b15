/** The server replaces this with a digest of the page's files. */
export const VERSION = "unversioned";
