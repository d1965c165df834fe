#!/usr/bin/env bash
# Usage: tfproto.sh TFPROTO PROJECT_ROOT COMPILER...
# The tool from end to end. The expected bytes are libprotobuf's.
set -uo pipefail
tool=$(realpath "$1")
root=$(realpath "$2")
compiler=("${@:3}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
checks=0
failures=0

tfproto() { "$tool" "$@"; }
config() { "$tool" ConfigProto "$@"; }

verdict() {
  checks=$((checks + 1))
  (($1 == 0)) && return
  failures=$((failures + 1))
  echo "FAILED at line ${BASH_LINENO[1]}: $2"
}

# prints OUTPUT COMMAND...: it succeeds, with that output and no other.
prints() {
  local output
  output=$("${@:2}" 2>&1) && [[ $output == "$1" ]]
  verdict $? "$output"
}

# refuses WORDS COMMAND...: it fails, with no output but one line of error that has those words.
refuses() {
  local output
  output=$("${@:2}" 2>.error)
  [[ $? == 1 && -z $output && $(wc -l <.error) == 1 && $(<.error) == "tfproto: "*"$1"* ]]
  verdict $? "$output$(<.error)"
}

growth=$'gpu_options {\n  allow_growth: true\n}'

# Overrides and formats.
prints '' config
prints 32022001 config gpu_options.allow_growth=true --to hex
prints "$growth" tfproto tensorflow.ConfigProto 'gpuOptions.allowGrowth = True'
prints 10012801 config --to hex intra_op_parallelism_threads=1 inter_op_parallelism_threads=1
prints 0a070a034350551003 config 'device_count[CPU]=3' --to hex
prints '' config gpu_options.allow_growth=true -o growth.pb
prints '' config growth.pb -o growth.pbtxt
prints "$growth" cat growth.pbtxt
prints $'2\x02 \x01' cat growth.pb
prints "$growth" config - --from binary <growth.pb
prints 32022001 config - --to hex <growth.pbtxt
prints '' config growth.pb gpu_options-
printf '# Mine\r\n\r\ngpu_options.visible_device_list = 0  # The first\r\n' >mine.conf
prints 320520012a0130 config growth.pb --overrides mine.conf --to hex

# Every top-level message is a type.
for type in $(grep -rhoE 'message<"tensorflow\.\w+"' "$root/include/protolens/tf" | cut -d'"' -f2); do
  prints '' tfproto "$type"
done

# Pasted blobs.
for blob in 32022001 '32 02 20 01' '{0x32, 0x2, 0x20, 0x1}' "['0x32', '0x2', '0x20', '0x1']" \
  "b'\\x32\\x02\\x20\\x01'" $'uint8_t config[4] = {0x32, 0x02, // options\r\n 0X20, 0x01};' \
  "b'2\\x02 \\x01'" 'const char c[] = "2\x02" " \1";' '\x32\x02\x20\x01' \
  'config = [0x32, 0x2, 0x20, 0x1]' "$(config growth.pb --to c)"; do
  prints "$growth" config - --from hex <<<"$blob"
  prints "$growth" config --from hex "$blob"
done
# Python shows some bytes as the characters that separate, comment and quote.
prints 10082820 config --from hex "b'\\x10\\x08( '" --to hex
prints 10232827 config --from hex "b\"\\x10#('\"" --to hex
prints 2820 config --from hex "b'( '" --to hex
prints '' config --from hex "$(config --to c)"
prints "$growth" config --from hex "$(tfproto GPUOptions --to c && config growth.pb --to c)"
refuses 'could be a byte' config --from hex '\x10\x08( '
refuses 'could be a byte' config --from hex '\x28=\x10\x01'
refuses 'leave out the b' config --from hex "b'32022001'"
refuses 'no closing quote' config --from hex "b'\\x10"
refuses 'UTF-16' config - --from hex < <(printf '\xff\xfe3\0')
refuses 'odd number' config - --from hex <<<3202200
refuses 'could be decimal' config - --from hex <<<'{16, 10}'
refuses 'more than one byte' config - --from hex <<<'{0x3202, 0x2001}'
refuses 'not hexadecimal' config - --from hex <<<'00000000: 3202 2001'
refuses '"\x00\xa0" is not' config - --from hex < <(printf '32 \0\xa0')
refuses 'several' config - --from hex <<<'a = {0x10, 0x01}; b = {0x28, 0x01};'
refuses 'in gpu_options' config - --from hex <<<320220

# C that compiles, and has the same bytes, whatever they are.
dump_c() {
  { echo '#include <stdio.h>' && config "$@" --to c &&
    echo 'int main(void) { for (int i = 0; i < config_proto_size; ++i) printf("%02x", config_proto[i]); }'
  } | "${compiler[@]}" -xc -std=c99 -pedantic-errors - -o dump && ./dump
}
prints '' dump_c
prints 220e2a2f3f3f2f225c0a00c3a92f2a3b dump_c 'device_filters="*/??/\"\\\n\0\u00e9/*;"'

# Reading and listing.
printf 'node { name: "a" op: "Add" } node { name: "b" op: "Mul" } node { name: "c" op: "Add" }' >g.pbtxt
prints $'"a"\n"c"\n0' tfproto GraphDef --get 'node[op=Add].name' g.pbtxt --get versions.producer
refuses 'nothing matches' tfproto GraphDef g.pbtxt --get 'node[op=Sub].name'
prints 1 grep -c 'global_jit_level: .* = DEFAULT  # DEFAULT, OFF, ON_1, ON_2$' <(config --fields)
prints 'gpu_options.allow_growth: bool = false' grep ^gpu_options.allow <(config --fields)

# A diff can be pasted to a shell, piped to xargs, or kept in a file.
tfproto GraphDef g.pbtxt 'node[1]-' 'node[0].attr["it'\''s $(x) `y` *"].s="\xff\n!"' -o h.pb
tfproto GraphDef g.pbtxt --diff h.pb >changes
wanted=$(tfproto GraphDef h.pb --to hex)
prints 2 grep -c '' changes
prints "$wanted" eval "tfproto GraphDef g.pbtxt --to hex $(tr '\n' ' ' <changes)"
prints "$wanted" xargs "$tool" GraphDef g.pbtxt --to hex <changes
prints "$wanted" tfproto GraphDef g.pbtxt --to hex --overrides changes
prints '' config growth.pb --diff growth.pbtxt

# Unknown fields.
echo 3203f80701 >newer.hex
prints $'gpu_options {\n  127: 1\n}' config newer.hex
prints "'gpu_options.unknown_fields=\"\\xf8\\x07\\x01\"'" config --diff newer.hex
refuses 'unknown fields' config newer.hex -o newer.pbtxt
prints '' test ! -e newer.pbtxt
prints '' config newer.hex --drop-unknown -o newer.pbtxt
prints $'gpu_options {\n}' cat newer.pbtxt

# Errors.
refuses 'did you mean "allow_growth"' config gpu_options.alow_growth=true
refuses 'no type Config' tfproto Config
refuses 'TYPE is required' tfproto
refuses 'No such file' config $'absent\n.pb'
refuses 'Is a directory' config .
refuses 'line 1, column 1' config g.pbtxt
refuses '--from' config - <growth.pb
refuses 'json' config --to json
refuses 'excludes' config --fields --get x
refuses 'excludes' config growth.pb --fields
refuses 'FILE: it is empty' config '' allow_soft_placement=true -o growth.pb
refuses '--diff: it is empty' config --diff ''
refuses '--output: it is empty' config -o ''
refuses 'only once' config - --diff - </dev/null
refuses 'mine.conf: ' tfproto GraphDef --overrides mine.conf

# The output may be the input, and is whole or as it was.
mkdir out && cp growth.pb out/own.pb && chmod 600 out/own.pb && ln -s own.pb out/link.pb
prints '' config out/link.pb allow_soft_placement=true -o out/link.pb
prints 320220013801 config out/own.pb --to hex
prints out/own.pb find out -type f -perm 600
refuses 'does not fit' config out/own.pb placement_period=9999999999 -o out/own.pb
with_small_files() (ulimit -f 1 && "$@")
refuses 'cannot write' with_small_files config out/own.pb "device_filters=$(printf '%09999d' 0)" -o out/own.pb
refuses 'cannot write' config -o out/absent/new.pb
prints 320220013801 config out/own.pb --to hex
prints $'link.pb\nown.pb' ls -A out

cp growth.pb unnamed
prints '' config unnamed --from binary allow_soft_placement=true -o unnamed
prints 320220013801 config unnamed --from binary --to hex
ln -s later.pb out/ahead.pb && ln -s loop.pb out/loop.pb
prints '' config growth.pb -o out/ahead.pb
prints "$growth" config out/later.pb
refuses 'symbolic links' config -o out/loop.pb
echo first >log && config growth.pb --to hex -o /dev/stdout >>log
config growth.pb --to hex -o /dev/fd/3 3>>log
prints $'first\n32022001\n32022001' cat log
ln -s out/later.pb later.txt
prints '' config out/later.pb -o later.txt
prints "$growth" config out/later.pb

echo "$failures of $checks checks failed"
((failures == 0))
