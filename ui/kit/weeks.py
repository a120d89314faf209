"""The day on which a country's weeks begin, as in Unicode's CLDR. Not every browser can tell."""

_FRIDAY, _SATURDAY, _SUNDAY = 4, 5, 6
_REGIONS = {
    _FRIDAY: "MV",
    _SATURDAY: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    _SUNDAY: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH "
    "MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
}


def first_weekday(region: str) -> int:
    """Monday is 0."""
    return next((day for day, regions in _REGIONS.items() if region in regions.split()), 0)
