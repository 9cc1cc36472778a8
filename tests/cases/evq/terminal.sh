# run: sh $CASE
# Colour needs a terminal and no NO_COLOR, and what the user types never reaches it as a control code.
escapes() {
    script -qec "$1" /dev/null </dev/null | grep -c "$(printf '\033')"
}
escapes "evq -d demo.yaml -p demo list LOADS"
escapes "NO_COLOR=1 evq -d demo.yaml -p demo list LOADS"
escapes "evq -d demo.yaml -p demo --json list LOADS"
evq -d demo.yaml -p demo encode "$(printf 'CYCLES:\033[2J')" 2>&1 | grep -c "$(printf '\033')"
evq -d demo.yaml -p demo encode 'CYCLES:éé'
