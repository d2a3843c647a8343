#!/bin/sh
# Starts Warpdesk's agent on another machine, after taking a copy from standard input if there is none yet.
# It travels as one line in single quotes, through whatever login shell the user has. So it has no single quote,
# backslash or exclamation mark, each line ends its statement, and none of the user's text is in it.
home="${XDG_CACHE_HOME:-$HOME/.cache}/warpdesk/remote";
copy="$home/@id@";
if test -x "$copy/libexec/warpdesk/warpdesk-agent"; then touch "$copy"; else
    mkdir -p "$home" && part=$(mktemp -d "$home/part.XXXXXX") || exit 90;
    echo; echo "warpdesk-wants-copy $(uname -sm)";
    if read -r bytes && head -c "$bytes" | tar -xzmo -C "$part" -f -; then
        sh "$part/system/fit-agent.sh" </dev/null >/dev/null 2>&1;
        test -x "$copy/libexec/warpdesk/warpdesk-agent" || rm -rf "$copy"; mv -T "$part" "$copy" 2>/dev/null || rm -rf "$part";
    else rm -rf "$part"; exit 90; fi;
    find "$home" -mindepth 1 -maxdepth 1 -mtime +30 -exec rm -rf {} +;
fi;
exec "$copy/libexec/warpdesk/warpdesk-agent";
