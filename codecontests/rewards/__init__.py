"""Reward functions for training loops. verl can load this file by its path."""

from codecontests.rewards.functions import NoReward, Reward, compute_score
from codecontests.rewards.grader import Grader

__all__ = ["Grader", "NoReward", "Reward", "compute_score"]
