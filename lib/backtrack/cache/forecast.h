/* lib/backtrack/cache/forecast.h: tells how far a cached search has come from its share of the
 * tree. */
#ifndef BSI_CACHE_FORECAST_H
#define BSI_CACHE_FORECAST_H

/* A search has covered so much of its tree by examining so many nodes. */
typedef struct bsi_coverage {
    double nodes;
    double covered;
} bsi_coverage;

/* Two earlier points of a search. A zeroed one knows only the start. */
typedef struct bsi_forecast {
    bsi_coverage older;
    bsi_coverage newer;
} bsi_forecast;

/* Takes note of a point, now and then. */
void bsi_forecast_note(bsi_forecast *forecast, bsi_coverage now);

/* The share of all its nodes that the search has examined, if `left` of its tree remains: above 0,
 * and at most 1. */
double bsi_forecast_share(const bsi_forecast *forecast, bsi_coverage now, double left);

#endif
