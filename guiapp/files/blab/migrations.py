"""Bringing the manifest of an older file up to today's version, so that only that one needs a reader."""

from contextlib import suppress
from typing import Any

Json = dict[str, Any]

_OWNED_SINCE_2 = {"cost": "logistic.cost", "layers": "network.layers", "activation": "network.activation"}


def _from_version_1(manifest: Json) -> None:
    """A model's settings got their owner's name, and a leg's start became named arrays."""
    for experiment in manifest["experiments"]:
        with suppress(AttributeError, KeyError, TypeError):  # its reader will find it damaged
            for part in "chosen", "defaults":
                experiment[part] = {
                    _OWNED_SINCE_2.get(key, key): value for key, value in experiment[part].items()
                }
    with suppress(KeyError, TypeError):  # there is no timeline, or its reader will find it damaged
        for leg in manifest["timeline"]["legs"]:
            leg["starts"] = [{"theta": start} for start in leg["starts"]]


_MIGRATIONS = {1: _from_version_1}  # each leads to the next version


def migrated(manifest: Json) -> Json:
    while migration := _MIGRATIONS.get(manifest["version"]):
        migration(manifest)
        manifest["version"] += 1
    return manifest
