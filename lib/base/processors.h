/* lib/base/processors.h: the share of the machine that a container allows. */
#ifndef BSI_PROCESSORS_H
#define BSI_PROCESSORS_H

/* The tightest cgroup quota on this process in processors, rounded up; INT_MAX if there is none.
 * `root` goes before every path: "" for the real /proc and /sys. */
int bsi_cgroup_processors(const char *root);

#endif
