# run: bash $CASE
. ../../../evq/completion/evq

for COMP_LINE in 'evq s' 'evq --re' 'evq -d demo.yaml -p dem' 'evq -d demo.yaml -p demo encode lo' \
    'evq -d demo.yaml show demo::LOADS:' 'evq -d demo.yaml -p demo plan CYCLES loads.m' \
    'evq -d demo.yaml -p demo list all' 'evq -d demo.yaml -p demo --reserve GP0,' \
    'evq -d units.yaml pmus chip_c' 'evq -d units.yaml -p chip_core encode LINES.E' \
    'evq -d units.yaml -p ChipVendor-1-0 --reserve ' \
    'evq -d metrics.yaml -p chip_core plan ba'; do
    COMP_POINT=${#COMP_LINE}
    _evq
    echo "$COMP_LINE -> ${COMPREPLY[*]}"
done
