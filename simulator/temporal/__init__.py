"""A temporal entity-component system: the whole past can be queried, and rolled back to."""

from simulator.temporal.interval_tree import FOREVER, Entity, Interval, Time
from simulator.temporal.record_log import RecordLog
from simulator.temporal.temporal_map import TemporalMap
from simulator.temporal.world import TemporalWorld

__all__ = ["FOREVER", "Entity", "Interval", "RecordLog", "TemporalMap", "TemporalWorld", "Time"]
