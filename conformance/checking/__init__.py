"""From answers to verdicts: judging, accepted deviations and known failures."""
