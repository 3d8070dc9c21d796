/* lib/backtrack/cache/forecast.h: tells how far a cached search has come from its share of the
 * tree. */
#ifndef BSI_CACHE_FORECAST_H
#define BSI_CACHE_FORECAST_H

/* A search has covered `covered` of a tree by examining `nodes`, and `left` of it remains. Returns
 * the share of all its nodes that it has examined by now: above 0, and at most 1. */
double bsi_cached_share(double nodes, double covered, double left);

#endif
