"""Year (x) and Price in rupees (y) of the CarDekho listings, as five figures and a count.

Computed from `car details v4.csv` by Nehal Birla and others, in the Kaggle data set
`nehalbirla/vehicle-dataset-from-cardekho`. The stds divide by m − 1.
"""

CARDEKHO = {
    "x_mean": 2016.4254492472073,
    "x_std": 3.3635635849516503,
    "y_mean": 1702991.6964545897,
    "y_std": 2419880.635434181,
    "correlation": 0.31139953589272223,
    "count": 2059,
}
