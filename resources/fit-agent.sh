#!/bin/sh
# Run once in a fresh copy of Warpdesk's programs on another machine. If that machine's C and C++ libraries are too old
# for them, as on many clusters, each program becomes a script that starts it with the ones in system/.
set -eu
cd "$(dirname "$0")/../libexec/warpdesk"
if ./warpdesk-agent && ./warpdesk-lessons --describe && ./warpdesk-lessons-emu-debug --describe; then
    exit 0
fi
# A program finds its folder by the loader's.
cp ../../system/ld-linux* loader
for program in warpdesk-*; do
    mv "$program" "$program.real"
    cat >"$program" <<'EOF'
#!/bin/sh
exec "${0%/*}/loader" --library-path "${0%/*}/../../system${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" "$0.real" "$@"
EOF
    chmod +x "$program"
done
