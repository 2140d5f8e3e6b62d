from sse_matcher.decide.calibration import chances, features
from sse_matcher.decide.evidence import Evidence


def test_the_same_evidence_counts_less_in_a_bank_beyond_the_fitted_sizes():
    rows = features([Evidence(*[0.3] * len(Evidence._fields))], [0.0] * 6)
    small, largest_fitted, huge = (chances(rows, "encoder 3dssm", entries)[0] for entries in (3, 150, 3000))
    assert small == largest_fitted > huge > 0
