#include "solve/search/archive.h"

#include "base/thread.h"

/// A point of score multiplies a queue's weight by this. Its share of the picks grows as the square
/// root of its weight, since the weight is divided by how often it has been picked.
#define WEIGHT_OF_A_POINT 16
#define HIGHEST_SCORE 200

/// Each finer level of grid, and each kind of grid, multiplies a queue's weight by these.
#define WEIGHT_OF_A_LEVEL 0.15
static const double WEIGHT_OF_KIND[AZ_GRID_KINDS] = {[AZ_GRID_PUSHES] = 30,
                                                     [AZ_GRID_PLAYER] = 1,
                                                     [AZ_GRID_EACH_THING] = 0.5,
                                                     [AZ_GRID_EVERYTHING] = 0.2};

/// A new queue counts as having been picked this often.
#define FIRST_PICKS 20

/// A queue whose states have all been picked n times has its weight divided by (1 + this × n)².
#define STALENESS 3

/// A queue takes no more while the states that it has yet to try outnumber its picks by this many.
#define BACKLOG 100

/// The share of picks that go to the state that has waited longest. The rest go to a recent one.
#define OLDEST_SHARE 0.5
#define RECENT 16

/// The table of cells takes this share of the memory, but no more than MOST_CELL_BYTES.
#define CELL_SHARE 16
#define MOST_CELL_BYTES ((size_t)32 << 20)

/// What a node costs besides its own size: the allocator's header, and its places in arrays.
#define NODE_OVERHEAD 48

typedef struct Queue {
    AZ_ARRAY(const AzNode *) nodes;
    int grid;
    double weight;
    int tried; ///< The nodes from here on have never been picked.
    int64_t picks;
} Queue;

typedef struct Situation {
    uint64_t key;
    int first_queue; ///< It has one for each grid.
} Situation;

struct AzArchive {
    AzMutex *mutex;
    size_t bytes, most_bytes;
    /// A bit for each cell, by its key. Two may share one, and the finer grids make up for that.
    unsigned char *taken;
    size_t taken_bits;
    AZ_ARRAY(AzNode *) nodes;
    AZ_ARRAY(Situation) situations; ///< By key.
    AZ_ARRAY(Queue) queues;
    /// A binary tree in which each entry is the sum of its two children. The root is at 1, and the
    /// queues' chances are from `leaves` on.
    double *chances;
    int leaves;
};

AzArchive *az_archive_create(size_t most_bytes)
{
    size_t cell_bytes = most_bytes / CELL_SHARE + 1;
    if (cell_bytes > MOST_CELL_BYTES) {
        cell_bytes = MOST_CELL_BYTES;
    }
    AzArchive *archive = az_allocate(1, sizeof *archive);
    *archive = (AzArchive){.mutex = az_mutex_create(),
                           .bytes = cell_bytes,
                           .most_bytes = most_bytes,
                           .taken = az_allocate(cell_bytes, 1),
                           .taken_bits = cell_bytes * CHAR_BIT};
    return archive;
}

void az_archive_destroy(AzArchive *archive)
{
    for (int i = 0; i < archive->nodes.count; i++) {
        free(archive->nodes.items[i]);
    }
    AZ_EACH (Queue, queue, archive->queues) {
        AZ_RELEASE(queue->nodes);
    }
    AZ_RELEASE(archive->nodes);
    AZ_RELEASE(archive->situations);
    AZ_RELEASE(archive->queues);
    free(archive->chances);
    free(archive->taken);
    az_mutex_destroy(archive->mutex);
    free(archive);
}

// Chances

// How often each node has been picked, at the least.
static int visits_of(const Queue *queue)
{
    return queue->tried < queue->nodes.count ? 0 : (int)(queue->picks / queue->nodes.count);
}

static void update_chance(AzArchive *archive, int index)
{
    const Queue *queue = &archive->queues.items[index];
    if (queue->nodes.count == 0) {
        return;
    }
    double staleness = 1 + STALENESS * visits_of(queue);
    int at = archive->leaves + index;
    archive->chances[at] =
        queue->weight / ((FIRST_PICKS + (double)queue->picks) * staleness * staleness);
    for (at /= 2; at > 0; at /= 2) {
        archive->chances[at] = archive->chances[at + at] + archive->chances[at + at + 1];
    }
}

static void make_room_for_chances(AzArchive *archive)
{
    if (archive->queues.count <= archive->leaves) {
        return;
    }
    archive->leaves = 2 * archive->queues.count;
    free(archive->chances);
    archive->chances = az_allocate(2 * (size_t)archive->leaves, sizeof(double));
    for (int i = 0; i < archive->queues.count; i++) {
        update_chance(archive, i);
    }
}

static Queue *pick_queue(AzArchive *archive, double share)
{
    const double *chances = archive->chances;
    double left = share * chances[1];
    int at = 1;
    while (at < archive->leaves) {
        at *= 2;
        // Rounding must not lead to an empty queue.
        if (left >= chances[at] && chances[at + 1] > 0) {
            left -= chances[at++];
        }
    }
    return &archive->queues.items[at - archive->leaves];
}

// Keeping

static void add_queues(AzArchive *archive, double score)
{
    double weight = pow(WEIGHT_OF_A_POINT, az_min(score, HIGHEST_SCORE));
    for (int grid = 0; grid < AZ_GRIDS; grid++) {
        AZ_PUSH(archive->queues, (Queue){.grid = grid,
                                         .weight = weight * WEIGHT_OF_KIND[az_grid_kind(grid)] *
                                                   pow(WEIGHT_OF_A_LEVEL, az_grid_level(grid))});
    }
    // Arrays double as they grow.
    archive->bytes += 2 * (AZ_GRIDS * (sizeof(Queue) + 2 * sizeof(double)) + sizeof(Situation));
    make_room_for_chances(archive);
}

static int first_queue_of(AzArchive *archive, const AzFeatures *features)
{
    int low = 0;
    for (int high = archive->situations.count; low < high;) {
        int middle = low + (high - low) / 2;
        if (archive->situations.items[middle].key < features->situation) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low == archive->situations.count ||
        archive->situations.items[low].key != features->situation) {
        Situation situation = {.key = features->situation, .first_queue = archive->queues.count};
        AZ_INSERT(archive->situations, low, situation);
        add_queues(archive, features->score);
    }
    return archive->situations.items[low].first_queue;
}

static bool is_taken(const AzArchive *archive, const AzFeatureCell *cell)
{
    size_t bit = cell->key % archive->taken_bits;
    return (archive->taken[bit / CHAR_BIT] >> bit % CHAR_BIT & 1) != 0;
}

static void take(AzArchive *archive, const AzFeatureCell *cell)
{
    size_t bit = cell->key % archive->taken_bits;
    archive->taken[bit / CHAR_BIT] |= (unsigned char)(1U << bit % CHAR_BIT);
}

static bool has_room(const Queue *queue)
{
    return queue->nodes.count - queue->tried < BACKLOG + queue->picks;
}

AzClaim az_archive_claim(AzArchive *archive, const AzFeatures *features)
{
    az_mutex_lock(archive->mutex);
    int first = first_queue_of(archive, features);
    int grid = AZ_GRIDS;
    AZ_EACH (const AzFeatureCell, cell, features->cells) {
        if (cell->grid < grid && has_room(&archive->queues.items[first + cell->grid]) &&
            !is_taken(archive, cell)) {
            grid = cell->grid;
        }
    }
    AZ_EACH (const AzFeatureCell, cell, features->cells) {
        if (cell->grid >= grid) {
            take(archive, cell);
        }
    }
    az_mutex_unlock(archive->mutex);
    return (AzClaim){.queue = grid < AZ_GRIDS ? first + grid : AZ_NONE, .grid = grid};
}

const AzNode *az_archive_add(AzArchive *archive, AzClaim claim, AzNodeOrigin origin,
                             const AzPackedWords *delta)
{
    size_t delta_bytes = claim.queue != AZ_NONE ? (size_t)delta->count * sizeof(uint64_t) : 0;
    AzNode *node = az_allocate(1, sizeof *node + delta_bytes);
    node->origin = origin;
    if (claim.queue != AZ_NONE) {
        memcpy(node->delta, delta->items, delta_bytes);
    }
    az_mutex_lock(archive->mutex);
    AZ_PUSH(archive->nodes, node);
    archive->bytes += sizeof *node + delta_bytes + NODE_OVERHEAD;
    if (claim.queue != AZ_NONE) {
        AZ_PUSH(archive->queues.items[claim.queue].nodes, node);
        update_chance(archive, claim.queue);
    }
    az_mutex_unlock(archive->mutex);
    return node;
}

// Picking

// Old states keep paths short, and recent ones get far quickly.
static const AzNode *pick_untried(Queue *queue, double share)
{
    const AzNode **nodes = queue->nodes.items;
    int index = queue->tried;
    if (share >= OLDEST_SHARE) {
        double among = az_min(RECENT, queue->nodes.count - queue->tried);
        index = queue->nodes.count - 1 - (int)(among * (share - OLDEST_SHARE) / (1 - OLDEST_SHARE));
    }
    const AzNode *node = nodes[index];
    nodes[index] = nodes[queue->tried];
    nodes[queue->tried++] = node;
    return node;
}

AzPick az_archive_pick(AzArchive *archive, AzVec2 shares)
{
    az_mutex_lock(archive->mutex);
    Queue *queue = pick_queue(archive, shares.x);
    AzPick pick = {.grid = queue->grid, .visits = visits_of(queue)};
    pick.node = pick.visits == 0 ? pick_untried(queue, shares.y)
                                 : queue->nodes.items[(int)(shares.y * queue->nodes.count)];
    queue->picks++;
    update_chance(archive, (int)(queue - archive->queues.items));
    az_mutex_unlock(archive->mutex);
    return pick;
}

bool az_archive_is_full(AzArchive *archive)
{
    az_mutex_lock(archive->mutex);
    bool full = archive->bytes > archive->most_bytes;
    az_mutex_unlock(archive->mutex);
    return full;
}
