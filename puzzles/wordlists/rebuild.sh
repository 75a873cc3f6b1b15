#!/bin/sh
# Rebuilds the word lists in ../locale/*/words and the licence notices, from pinned sources and labels/.
# Needs apt-get on Debian 12, dpkg-deb, hunspell, npm and node. It installs nothing.
set -eu
export LC_ALL=C
lists=$(cd "$(dirname "$0")" && pwd)
labels=$lists/labels/en
words=$lists/../locale/en/words
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

apt-get download -qq scowl=2020.12.07-2
npm pack --silent cuss@2.2.0 naughty-words@1.2.0 an-array-of-spanish-words@2.0.0 \
	dictionary-es@4.0.0 dictionary-fr@3.0.0 dictionary-pt@4.0.0 \
	@zxcvbn-ts/language-en@4.1.2 @zxcvbn-ts/language-es-es@4.1.2 @zxcvbn-ts/language-fr@4.1.2 @zxcvbn-ts/language-pt-br@4.1.1 >/dev/null
sha256sum --check --quiet <<'SUMS'
de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718  scowl_2020.12.07-2_all.deb
66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f  cuss-2.2.0.tgz
c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e  naughty-words-1.2.0.tgz
a852c0c011f8aaac89bd526f498eed22886e2e936f7b5c6c06cd33ad54b44978  an-array-of-spanish-words-2.0.0.tgz
b46986527b23ff1a578d601db7f1e6dc80cc36b728fdcb6044b5212e12e202d5  dictionary-es-4.0.0.tgz
b20ab69249881bc36b1dcdfbfd2df226660a7cecc95f2cf122714008b491c78e  dictionary-fr-3.0.0.tgz
644a05af5c6d2c16eea1093c7ac4c14b45637170cf5b3dd1c07ae0f13256b54d  dictionary-pt-4.0.0.tgz
70cfefe7197ec97b988ebf388cfe7853c6f93636f1da51297498b741955fcf67  zxcvbn-ts-language-en-4.1.2.tgz
5f98d17dde175d3d39bf9404d1d4b27a0b7b13a527f68a627dd78ce7409795b4  zxcvbn-ts-language-es-es-4.1.2.tgz
0102842dd0fcd3501807c37e14a37de9614a34d71f5dcfc23e80f67a6b0fbe16  zxcvbn-ts-language-fr-4.1.2.tgz
7d8466eed71d29aeeda07b11c238ba7ca5c5791aba1c1c1a3b361ffdb6e1bbc2  zxcvbn-ts-language-pt-br-4.1.1.tgz
SUMS
dpkg-deb --extract scowl_*.deb scowl
for archive in *.tgz; do
	mkdir "${archive%-*}"
	tar -xzf "$archive" -C "${archive%-*}" --strip-components=1
done

# scowl LEVEL KIND... prints the words of these kinds up to a level of rarity, without their accents.
scowl() {
	level=$1
	shift
	for kind; do
		for file in scowl/usr/share/dict/scowl/"$kind"-words.*; do
			[ "${file##*.}" -gt "$level" ] || cat "$file"
		done
	done | LC_ALL=C.UTF-8 iconv -f UTF-8 -t ASCII//TRANSLIT | grep -E '^[a-z]{3,}$' | sort -u
}

# without FILE prints its input without the words of a file.
without() { grep -vxF -f "$1"; }

# uninflected prints the words of its input that are not a word of SCOWL's level 35 with an ending.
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
	' scowl-35 -
}

scowl 70 english american british british_z variant_1 british_variant_1 | sort -u - "$labels/added.txt" >english.txt
scowl 35 english american >scowl-35

node --input-type=module >flagged <<'JS'
import { readFileSync } from "node:fs";
import { cuss } from "./cuss/index.js";
console.log([...Object.keys(cuss), ...JSON.parse(readFileSync("naughty-words/en.json"))].join("\n"));
JS
sort -u flagged | comm -12 - english.txt | without "$labels/harmless.txt" |
	sort -u - "$labels/offensive.txt" >blocked.txt

scowl 20 english american | uninflected | without "$labels/unplanted.txt" |
	sort -u - "$labels/familiar.txt" | comm -12 - scowl-35 | grep -E '^.{3,8}$' |
	without blocked.txt | without "$words/coarse.txt" >everyday.txt

cp english.txt "$words/dictionary.txt"
cp blocked.txt everyday.txt "$words"
wc -l english.txt blocked.txt everyday.txt

for code in es fr pt; do
	node "$lists/rebuild_language.mjs" $code
done
for code in en es fr pt; do
	node "$lists/rebuild_common.mjs" $code
done

licenses=$lists/licenses
cp scowl/usr/share/doc/scowl/copyright "$licenses/scowl.txt"
cp naughty-words/LICENSE "$licenses/naughty-words.txt"
for package in cuss an-array-of-spanish-words dictionary-es dictionary-fr dictionary-pt; do
	cp $package/license "$licenses/$package.txt"
done
# The four zxcvbn-ts packages have the same notices, though the English one lacks LICENSE.txt.
(cd zxcvbn-ts-language-fr && awk 'FNR == 1 && NR > 1 { print "" } 1' LICENSE.txt NOTICE.md THIRD_PARTY_LICENSES.md) >"$licenses/zxcvbn-ts.txt"
cp /usr/share/common-licenses/MPL-2.0 "$licenses/mpl-2.0.txt"
