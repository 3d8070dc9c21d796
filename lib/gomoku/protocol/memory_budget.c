/* lib/gomoku/protocol/memory_budget.c: divides max_memory between the threads and the transposition
 * table.
 *
 * A manager counts the whole process, so the program's own size is set aside first.
 *
 * Invariant: a budget has at least one thread, and a table of at least LEAST_TABLE bytes. */
#include "gomoku/protocol/memory_budget.h"

#include "base/error.h"
#include "gomoku/engine/root_solver.h"

#include <assert.h>
#include <inttypes.h>

enum {
    MIB = 1 << 20,
    /* Code, weights, tables, buffers and the C library, and the engine's solver. */
    PROGRAM_BYTES = (size_t)4 * MIB + sizeof(bsi_attempt),
    THREAD_BYTES = sizeof(bsi_worker) + MIB / 4, /* A worker, and the stack that it uses. */
    LEAST_TABLE = MIB / 16
};

bs_status bsi_budget_memory(const bsi_info *info, int64_t table, bsi_memory_budget *budget,
                            bs_error *error)
{
    int64_t room = (info->max_memory ? info->max_memory : INT64_MAX) - PROGRAM_BYTES;

    if (room < THREAD_BYTES + LEAST_TABLE)
        return bsi_fail(error, BS_ENOMEM, "max_memory is %" PRId64 " bytes but the engine needs %d",
                        info->max_memory, PROGRAM_BYTES + THREAD_BYTES + LEAST_TABLE);

    /* Threads work together only through the table, so it keeps a third of the room. */
    budget->threads = BSI_CLAMP((room - room / 3) / THREAD_BYTES, 1, info->thread_num);
    room -= budget->threads * THREAD_BYTES;

    /* The system counts page tables and whole huge pages too. */
    room -= room / 16;
    assert(room > 0);
    if (info->hash_size)
        table = info->hash_size * 1024;
    budget->table = BSI_CLAMP(table, LEAST_TABLE, room);
    return BS_OK;
}

bool bsi_budget_halve(bsi_memory_budget *budget)
{
    assert(budget->threads >= 1);
    if (budget->threads == 1 && budget->table <= LEAST_TABLE)
        return false;
    budget->threads = BSI_MAX(budget->threads / 2, 1);
    budget->table = BSI_MAX(budget->table / 2, LEAST_TABLE);
    return true;
}
