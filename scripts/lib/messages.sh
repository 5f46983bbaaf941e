# shellcheck shell=bash
# What the scripts say.

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2 && exit 1; }

# timed STAGE COMMAND...
timed() {
  local TIMEFORMAT="==> $1: %0R s, using %0U + %0S s of CPU"
  time "${@:2}"
}

# leave_out WHAT WHY. A contributor can do without it, and CI must not.
leave_out() {
  [ -z "${CI:-}" ] || fail "CI must not leave out $1: $2"
  say "Leaving out $1: $2"
  [ -z "${GRIDSTEP_LEFT_OUT:-}" ] || printf '    %s: %s\n' "$1" "$2" >>"$GRIDSTEP_LEFT_OUT"
}

# Says again what this script, and those that it starts, left out. The end is what is read.
list_left_out_at_exit() {
  GRIDSTEP_LEFT_OUT=$(mktemp)
  export GRIDSTEP_LEFT_OUT
  trap list_left_out EXIT
}

list_left_out() {
  if [ -s "$GRIDSTEP_LEFT_OUT" ]; then
    say "Left out:"
    sort -u "$GRIDSTEP_LEFT_OUT" >&2
  fi
  rm -f "$GRIDSTEP_LEFT_OUT"
}
