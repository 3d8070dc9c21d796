/* lib/cover/solve.c: the calls that count, list or make a search.
 *
 * Each checks the givens and runs a generic search of the tree in tree.c. A listing keeps its
 * search between calls, and uses conflict weights and restarts to reach a first solution sooner. */
#include "base/compiler.h"
#include "base/error.h"
#include "base/sized.h"
#include "cover/tree.h"

/* A restart applies the conflict weights near the root, where a bad choice costs most. It only
 * wastes time on a problem with no solution, so restarts end after OPENING_NODES. */
enum { RESTART_NODES = 400, OPENING_NODES = 1 << 18 };

static bs_status check_options(bs_cover *cover, const char *what, const size_t *options,
                               size_t count)
{
    if (count && !options)
        return bsi_fail(&cover->error, BS_EINVAL, "the %s options are NULL", what);
    for (size_t i = 0; i < count; i++)
        if (options[i] >= cover->option_count)
            return bsi_fail(&cover->error, BS_EINVAL,
                            "unknown %s option %zu: there are %zu options", what, options[i],
                            cover->option_count);
    return BS_OK;
}

static bs_status read_given(bs_cover *cover, bs_cover_given *ours, const bs_cover_given *theirs)
{
    bs_status status = bsi_cover_usable(cover);

    *ours = (bs_cover_given){0};
    if (status == BS_OK && theirs)
        status = bsi_read_sized(ours, sizeof *ours, theirs, "bs_cover_given", &cover->error);
    if (status == BS_OK)
        status = check_options(cover, "forced", ours->forced, ours->forced_count);
    if (status == BS_OK)
        status = check_options(cover, "excluded", ours->excluded, ours->excluded_count);
    return status;
}

bs_status bsi_cover_search_new(bs_search **out, bs_cover *cover, const bs_cover_given *given,
                               bsi_cover_method method)
{
    bs_cover_given ours;
    bs_status status = read_given(cover, &ours, given);

    if (out)
        *out = NULL;
    if (status != BS_OK)
        return status;
    if (!out)
        return bsi_fail(&cover->error, BS_EINVAL, "the place for the search is NULL");
    return bsi_cover_tree_open(out, NULL, cover, &ours, method);
}

bs_status bs_cover_search_new(bs_search **out, bs_cover *cover, const bs_cover_given *given)
{
    return bsi_cover_search_new(out, cover, given,
                                (bsi_cover_method){bsi_dense_best_kernel(), BSI_COVER_FITTED});
}

bs_status bs_cover_count(bs_cover *cover, const bs_cover_given *given, bs_count *count)
{
    bs_search *search;

    if (cover && !count)
        return bsi_fail(&cover->error, BS_EINVAL, "the place for the count is NULL");

    /* Nothing will be shared out, so the tree needs no top. */
    bs_status status =
        bsi_cover_search_new(&search, cover, given, (bsi_cover_method){bsi_dense_best_kernel(), 0});
    if (status != BS_OK)
        return status;
    status = bs_search_run(search, NULL, NULL);
    if (status >= 0)
        status = bs_search_total(search, count);
    bsi_cover_pass_on(cover, search, status);
    bs_search_free(search);
    return status;
}

static bs_status run_within_limits(const bs_cover *cover, bs_visitor *visit, void *context)
{
    bs_search *search = cover->search;
    int64_t nodes = cover->node_limit ? cover->node_limit : INT64_MAX;
    int64_t time = cover->time_limit;
    uint64_t spent = 0;

    bs_search_set(search, BS_OPT_NODE_LIMIT, BSI_MIN(nodes, OPENING_NODES));
    bs_search_set(search, BS_OPT_TIME_LIMIT, time);
    bs_search_set(search, BS_OPT_RESTART_NODES, RESTART_NODES);

    bs_status status = bs_search_run(search, visit, context);
    if (status != BS_LIMIT || nodes <= OPENING_NODES)
        return status;
    bs_search_stat(search, BS_STAT_TIME, &spent, NULL);
    if (time && (int64_t)spent >= time)
        return BS_LIMIT;
    bs_search_set(search, BS_OPT_NODE_LIMIT, nodes - OPENING_NODES);
    bs_search_set(search, BS_OPT_TIME_LIMIT, time ? time - (int64_t)spent : 0);
    bs_search_set(search, BS_OPT_RESTART_NODES, 0);
    return bs_search_run(search, visit, context);
}

static bs_status run_own_search(bs_cover *cover, bs_visitor *visit, void *context)
{
    cover->solving = true;
    bs_status status = cover->stop ? BS_STOPPED : run_within_limits(cover, visit, context);
    cover->solving = false;
    if ((status == BS_STOPPED || status == BS_ECALLBACK) && atomic_exchange(&cover->stop, false))
        return BS_STOPPED;
    return bsi_cover_pass_on(cover, cover->search, status);
}

bs_status bs_cover_solve(bs_cover *cover, const bs_cover_given *given, bs_visitor *visit,
                         void *context)
{
    bs_cover_given ours;
    bs_status status = read_given(cover, &ours, given);

    if (status != BS_OK)
        return status;
    if (!visit)
        return bsi_fail(&cover->error, BS_EINVAL, "the visitor is NULL");
    if (!cover->search)
        status =
            bsi_cover_tree_open(&cover->search, &cover->tree, cover, &ours, (bsi_cover_method){0});
    if (status == BS_OK)
        status = bsi_cover_tree_restart(cover, &ours);
    return status == BS_OK ? run_own_search(cover, visit, context) : status;
}

void bs_cover_stop(bs_cover *cover)
{
    if (cover)
        cover->stop = true;
}
