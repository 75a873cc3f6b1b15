#!/bin/sh
# Rebuilds english.txt, blocked.txt, everyday.txt and the licence notices from pinned sources and labels/.
# Needs apt-get on Debian 12, dpkg-deb, npm and node. It installs nothing.
set -eu
export LC_ALL=C
lists=$(cd "$(dirname "$0")" && pwd)
words=$lists/../locale/en/words
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

apt-get download -qq scowl=2020.12.07-2
npm pack --silent cuss@2.2.0 naughty-words@1.2.0 >/dev/null
sha256sum --check --quiet <<'SUMS'
de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718  scowl_2020.12.07-2_all.deb
66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f  cuss-2.2.0.tgz
c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e  naughty-words-1.2.0.tgz
SUMS
dpkg-deb --extract scowl_*.deb scowl
mkdir cuss naughty-words
tar -xzf cuss-*.tgz -C cuss --strip-components=1
tar -xzf naughty-words-*.tgz -C naughty-words --strip-components=1

# scowl LEVEL KIND... prints the words of these kinds up to a level of rarity.
scowl() {
	level=$1
	shift
	for kind; do
		for file in scowl/usr/share/dict/scowl/"$kind"-words.*; do
			[ "${file##*.}" -gt "$level" ] || cat "$file"
		done
	done | grep -aE '^[a-z]{3,}$' | sort -u
}

# without FILE prints its input without the words of a file.
without() { grep -vxF -f "$1"; }

# uninflected prints the words of its input that are not a common word with an ending.
uninflected() {
	awk '
		function from(ending, restored,    stem) {
			if ($0 !~ ending "$") return 0
			stem = substr($0, 1, length($0) - length(ending))
			if (restored == "undoubled") {
				if (substr(stem, length(stem)) != substr(stem, length(stem) - 1, 1)) return 0
				return substr(stem, 1, length(stem) - 1) in known
			}
			return (stem restored) in known
		}
		function suffixed(ending) { return from(ending, "") || from(ending, "e") || from(ending, "undoubled") }
		BEGIN { known["be"]; known["do"]; known["go"] }
		NR == FNR { known[$0]; next }
		!/ss$/ && from("s", "") || from("es", "") || from("ness", "") || from("ly", "") || from("ly", "le") { next }
		from("ies", "y") || from("ied", "y") || from("ier", "y") || from("iest", "y") || from("ily", "y") { next }
		!suffixed("ed") && !suffixed("ing") && !suffixed("est")
	' common -
}

scowl 70 english american british british_z variant_1 british_variant_1 >english.txt
scowl 35 english american >common

node --input-type=module >flagged <<'JS'
import { readFileSync } from "node:fs";
import { cuss } from "./cuss/index.js";
console.log([...Object.keys(cuss), ...JSON.parse(readFileSync("naughty-words/en.json"))].join("\n"));
JS
sort -u flagged | comm -12 - english.txt | without "$lists/labels/harmless.txt" |
	sort -u - "$lists/labels/offensive.txt" >blocked.txt

scowl 20 english american | uninflected | without "$lists/labels/unplanted.txt" |
	sort -u - "$lists/labels/familiar.txt" | comm -12 - common | grep -E '^.{3,8}$' |
	without blocked.txt | without "$words/coarse.txt" >everyday.txt

cp english.txt "$words/dictionary.txt"
cp blocked.txt everyday.txt "$words"
cp scowl/usr/share/doc/scowl/copyright "$lists/licenses/scowl.txt"
cp cuss/license "$lists/licenses/cuss.txt"
cp naughty-words/LICENSE "$lists/licenses/naughty-words.txt"
wc -l english.txt blocked.txt everyday.txt
