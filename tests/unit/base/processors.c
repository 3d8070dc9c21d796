/* bs_processors(), with the cgroup files of several kinds of machine laid out in a folder. */
#define _GNU_SOURCE /* For sched_setaffinity() and nftw(). */
#include "base/processors.h"
#include "base/compiler.h"
#include "support/suite.h"

#include <boardsearch/base.h>

#include <ftw.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define V2_MOUNT "30 23 0:26 / /cg rw,nosuid shared:4 - cgroup2 cgroup2 rw\n"
#define V1_MOUNTS                                                                                  \
    "31 23 0:27 /box /set rw - cgroup cgroup rw,cpuset\n"                                          \
    "32 23 0:28 /box /cg rw - cgroup cgroup rw,cpuacct,cpu\n"

static const struct {
    int processors;
    const char *mounts;
    const char *groups;
    const char *files[4][2];
} machines[] = {
    {INT_MAX, V2_MOUNT, "0::/\n", {{"cg/cpu.max", "max 100000\n"}}},
    {2, V2_MOUNT, "0::/\n", {{"cg/cpu.max", "150000 100000\n"}}},
    {1, V2_MOUNT, "0::/a", {{"cg/a/cpu.max", "1000 100000"}}},
    {3,
     V2_MOUNT,
     "0::/a/b\n",
     {{"cg/a/cpu.max", "3000 1000\n"}, {"cg/a/b/cpu.max", "8000 1000\n"}}},
    {INT_MAX, V2_MOUNT, "0::/a\n", {{"cg/a/cpu.max", "1000 0\n"}, {"cg/b/cpu.max", "1 1\n"}}},
    {4,
     V1_MOUNTS,
     "3:cpuset:/box\n2:cpuacct,cpu:/box/job\n0::/\n",
     {{"cg/job/cpu.cfs_quota_us", "400000\n"},
      {"cg/job/cpu.cfs_period_us", "100000\n"},
      {"set/cpu.cfs_quota_us", "1\n"},
      {"set/cpu.cfs_period_us", "1\n"}}},
    {INT_MAX,
     V1_MOUNTS,
     "2:cpu:/box\n",
     {{"cg/cpu.cfs_quota_us", "-1\n"}, {"cg/cpu.cfs_period_us", "100000\n"}}},
    {INT_MAX, "nonsense\n" V2_MOUNT, "nonsense\n", {{"cg/cpu.max", "1 1\n"}}},
};

static void write_file(const char *root, const char *name, const char *text)
{
    char path[256];

    snprintf(path, sizeof path, "%s/%s", root, name);
    for (char *slash = strchr(path + strlen(root), '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }

    FILE *file = fopen(path, "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static int remove_entry(const char *path, const struct stat *about, int type, struct FTW *where)
{
    (void)about;
    (void)type;
    (void)where;
    return remove(path);
}

START_TEST(the_tightest_quota_of_either_cgroup_version_counts)
{
    char root[] = "/tmp/boardsearch-XXXXXX";

    ck_assert_ptr_nonnull(mkdtemp(root));
    ck_assert_int_eq(bsi_cgroup_processors(root), INT_MAX);
    write_file(root, "proc/self/mountinfo", machines[_i].mounts);
    write_file(root, "proc/self/cgroup", machines[_i].groups);
    for (int i = 0; i < 4 && machines[_i].files[i][0]; i++)
        write_file(root, machines[_i].files[i][0], machines[_i].files[i][1]);

    int processors = bsi_cgroup_processors(root);
    ck_assert_int_eq(nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
    ck_assert_int_eq(processors, machines[_i].processors);
}
END_TEST

START_TEST(the_affinity_mask_counts)
{
    ck_assert_int_ge(bs_processors(), 1);
#ifdef __linux__
    cpu_set_t all;
    cpu_set_t one;

    ck_assert_int_eq(sched_getaffinity(0, sizeof all, &all), 0);
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    ck_assert_int_eq(sched_setaffinity(0, sizeof one, &one), 0);
    ck_assert_int_eq(bs_processors(), 1);
    ck_assert_int_eq(sched_setaffinity(0, sizeof all, &all), 0);
#endif
}
END_TEST

TESTS(processors)
{
    tcase_add_loop_test(tc, the_tightest_quota_of_either_cgroup_version_counts, 0,
                        BSI_LENGTH(machines));
    tcase_add_test(tc, the_affinity_mask_counts);
}
