"""The house records: the best value so far of each kind of feat."""

from collections.abc import Mapping

from dreamtable.table.game import Feat, Game

Records = Mapping[str, int]
NO_RECORDS: Records = {}


def broken(records: Records, game: Game) -> tuple[Feat, ...]:
    """A first feat of its kind sets a record, but breaks none."""
    return tuple(feat for feat in game.feats if feat.key in records and feat.beats(records[feat.key]))


def updated(records: Records, game: Game) -> Records:
    """The records with this game's feats entered."""
    better = (feat for feat in game.feats if feat.key not in records or feat.beats(records[feat.key]))
    return {**records, **{feat.key: feat.value for feat in better}}
