"""scale_test_rows(x_train, x_test)"""

import numpy as np

from ...language import _
from ..checker.kind import Alternative, Code, Mistake
from .samples import SPLITS
from .z_score import sample_std_remark, z_scores


def exercise() -> Code:
    return Code(
        "scale_test_rows",
        _(
            "Write a function of x_train and x_test that gives the z-scores of x_test, "
            "ready for a model that was trained on the z-scores of x_train."
        ),
        reference=lambda x_train, x_test: z_scores(x_test, x_train),
        cases=[(x_train, x_test) for x_train, x_test, _y_train, _y_test in SPLITS],
        mistakes=[*mistakes(ddof=0), *mistakes(ddof=1)],
        alternatives=[
            Alternative(sample_std_remark(), lambda train, test: z_scores(test, train, ddof=1))
        ],
        hints=[
            _("A year must get the same z-score in the test as it got in training."),
            _("Take the mean and the standard deviation from x_train. Use them on x_test."),
        ],
    )


def own_figures() -> str:
    return _(
        "The test rows are scaled by their own mean or spread. "
        "The model learnt on the scale of the training rows."
    )


def mistakes(ddof: int) -> list[Mistake]:
    return [
        Mistake(own_figures(), lambda train, test: z_scores(test, test, ddof)),
        Mistake(own_figures(), lambda train, test: (test - test.mean()) / train.std(ddof=ddof)),
        Mistake(own_figures(), lambda train, test: (test - train.mean()) / test.std(ddof=ddof)),
        Mistake(
            _("Your mean and spread come from all the rows, so the test rows leak into them."),
            lambda train, test: z_scores(test, np.append(train, test), ddof),
        ),
        Mistake(
            _("Those are the z-scores of the training rows. Give those of the test rows."),
            lambda train, test: z_scores(train, train, ddof),
        ),
    ]
