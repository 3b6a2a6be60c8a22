"""Follows secrets through the firmware with tools/prove, which holds for all keys where a trace holds for one."""

import sys

from reference import ROOT

sys.path += [str(ROOT / "tools"), str(ROOT / "integrations/c/measure")]
