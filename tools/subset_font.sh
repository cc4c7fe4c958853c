#!/usr/bin/env bash
# Makes the fallback font again, after a change to src/engine/core/alphabets.h.
# It needs Debian's fonts-noto-extra and python3-fonttools.
set -euo pipefail
cd "$(dirname "$0")/.."

/usr/bin/python3 - "${1:-/usr/share/fonts/truetype/noto/NotoSans-CondensedBlack.ttf}" <<'PYTHON'
import re
import sys
from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

runs = re.findall(r"\{(0x\w+), (0x\w+)\}", open("src/engine/core/alphabets.h").read())
wanted = {code for first, last in runs for code in range(int(first, 16), int(last, 16) + 1)}
options = subset.Options(hinting=False, layout_features=[], name_IDs=[0, 1, 2, 13])
options.drop_tables += ["GDEF", "GPOS", "GSUB"]
cutter = subset.Subsetter(options)
cutter.populate(unicodes=wanted - set(TTFont("assets/fonts/lilita-one.ttf").getBestCmap()))
font = TTFont(sys.argv[1], recalcTimestamp=False)
cutter.subset(font)
# Four units for each pixel of the atlas. Most coordinates then take one byte.
scale_upem(font, 240)
font.save("assets/fonts/noto-sans-subset.ttf")
PYTHON
