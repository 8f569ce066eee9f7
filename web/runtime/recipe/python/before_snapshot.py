"""Runs in the runtime just before its memory is saved. The build defines MODULES and TEMPORARY."""

import gc
import sys

for name in MODULES:
    __import__(name)

# json has compiled its patterns by now, and nothing else needs the large modules that did it.
json = sys.modules["json"]
del json.decoder.re, json.decoder.FLAGS, json.encoder.re, json.scanner.re
sys.modules["copyreg"].dispatch_table.pop(type(json.scanner.NUMBER_RE))

# Nothing is imported from files either.
sys.modules["_frozen_importlib"]._bootstrap_external = None
sys.meta_path.pop()
sys.path_hooks.clear()
sys.path_importer_cache.clear()

for name in set(sys.modules).intersection(TEMPORARY):
    vars(sys.modules.pop(name)).clear()

sys._clear_internal_caches()
gc.collect()
gc.freeze()
