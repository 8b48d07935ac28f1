#!/bin/sh
# The tickgrep command. The build appends the runnable jar to this script, so the one file is all of it.
#   JAVA_HOME  the Java to run; otherwise the one on the PATH
#   JAVA_OPTS  JVM flags of your own, such as -Xmx8g. They outrank those chosen here.

self=$(readlink -f -- "$0" 2>/dev/null) || self=$0
java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") && [ -x "$java" ] || {
  echo "tickgrep: no Java found. Install Java 17 or later, and put it on the PATH or set JAVA_HOME to it." >&2
  exit 1
}

# The JVM's own warnings would go to standard output, among the results. A class archive that does not fit is no news.
flags='-XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:all=warning,cds*=off:stderr'
# Flink's classes would otherwise set off full collections as they load.
flags="$flags -XX:MetaspaceSize=128m -XX:-UsePerfData"
# The compilers wait for five and ten times as much work as usual, and so pass over Flink's start-up. They wait for
# fewer calls, as a loop over a batch of ticks does much work in each.
flags="$flags -XX:Tier3InvocationThreshold=1000 -XX:Tier3MinInvocationThreshold=20 -XX:Tier3CompileThreshold=10000"
flags="$flags -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=200"
flags="$flags -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=400000"
# Less inlining of what is compiled already saves a tenth of a run on CEP, where the compiler competes for the cores.
flags="$flags -XX:InlineSmallCode=1000"
# A batch job wants throughput, not short pauses, and its long symbols may fill four fifths of the heap. Java refuses to
# start with two collectors.
case "${JAVA_OPTS-} ${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-} ${_JAVA_OPTIONS-}" in
  *+UseG1GC* | *+UseZGC* | *+UseSerialGC* | *+UseShenandoahGC*) ;;
  *) flags="$flags -XX:+UseParallelGC -XX:NewRatio=4" ;;
esac
# In a heap that starts small, a feed with much state stops for a full collection twice a minute. On files, a heap that
# starts small and grows less eagerly takes a third of the memory, and saves in fresh pages what it spends on collecting.
case " $* " in
  *' --follow '*) flags="$flags -XX:InitialRAMPercentage=5" ;;
  *) flags="$flags -XX:InitialRAMPercentage=1 -XX:GCTimeRatio=19" ;;
esac

# The flags are split into words, but are no globs.
set -f

# A class archive holds the classes already parsed and checked. It fits one jar, at one path, on one Java.
cache=${XDG_CACHE_HOME:-${HOME:+$HOME/.cache}}
cache=${cache:+$cache/tickgrep}
place=$(echo "$self $java" | cksum)
age=$({ date -r "$self" +%s; date -r "$java" +%s; } 2>/dev/null | cksum)
# The same java can start another JDK each time, as that of jenv or macOS does. It answers this without making a JVM.
version=$("$java" --full-version </dev/null 2>/dev/null | cksum)
place=${place%% *} age=${age%% *}
archive=$cache/$place-$age-${version%% *}.jsa
# Java 17 passes over the archive of a jar whose path a URL would escape, so such a one runs from a copy.
case $self in
  *[!A-Za-z0-9/._+@-]*) jar=$archive.jar ;;
  *) jar=$self ;;
esac

# An archive is code, so another user's is never run. It bears this file's time, and one changed since may be damaged.
# One that was cut short would crash Java, so its size is kept beside it.
is_intact() {
  [ -s "$1" ] && [ -O "$1" ] && ! [ "$1" -nt "$self" ] && [ -s "$1.size" ] && read -r size <"$1.size" &&
    [ $(wc -c <"$1") = "$size" ]
}
is_sound() {
  is_intact "$archive" && { [ "$jar" = "$self" ] || is_intact "$jar"; }
}

# An empty archive means that another run is making it, or that making it failed. Either way it is left for an hour.
make_archive() {
  umask 077
  mkdir -p "$cache" && [ -O "$cache" ] || return
  find "$cache/" -name '*.jsa*' \( -ctime +30 -o -size 0 -cmin +60 -o -name "$place-*" ! -name "$place-$age-*" \) \
    -exec rm -f {} +
  [ -s "$archive" ] && ! is_sound && rm -f "$archive"
  (set -C && : >"$archive") || return
  trap 'rm -f "$archive" "$archive.list" "$archive.draft"; exit' HUP INT TERM
  [ -t 3 ] && echo "tickgrep: preparing for quicker starts. This takes some seconds, once." >&3
  { [ "$jar" = "$self" ] || { cp -f "$self" "$jar" && touch -r "$self" "$jar" && wc -c <"$self" >"$jar.size"; }; } &&
    "$java" $flags -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList="$archive.list" -cp "$jar" io.tickgrep.cli.Rehearsal &&
    "$java" $flags -Xshare:dump -XX:SharedClassListFile="$archive.list" -XX:SharedArchiveFile="$archive.draft" \
      -cp "$jar" &&
    wc -c <"$archive.draft" >"$archive.size" &&
    touch -r "$self" "$archive.draft" && ! [ "$archive.draft" -nt "$self" ] && mv -f "$archive.draft" "$archive"
  rm -f "$archive.list" "$archive.draft"
}

if [ -n "$cache" ] && { is_sound || { (make_archive) 3>&2 </dev/null >/dev/null 2>&1; is_sound; }; }; then
  exec "$java" $flags -XX:SharedArchiveFile="$archive" ${JAVA_OPTS-} -jar "$jar" "$@"
fi
exec "$java" $flags ${JAVA_OPTS-} -jar "$self" "$@"
