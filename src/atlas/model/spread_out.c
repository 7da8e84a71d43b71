#include "atlas/model/spread_out.h"

enum {
    LANDMARKS = 24,
    POWER_ROUNDS = 60,
    SMOOTHING_ROUNDS = 12,
};

typedef struct Neighbour {
    int node;
    double length;
} Neighbour;

/// The neighbours of node i are from `starts[i]` up to `starts[i + 1]`.
typedef struct Neighbours {
    int *starts;
    Neighbour *items;
} Neighbours;

static Neighbours list_neighbours(const AzGraph *graph)
{
    Neighbours list = {az_allocate((size_t)graph->node_count + 1, sizeof(int)),
                       az_allocate(2 * (size_t)graph->edges.count, sizeof(Neighbour))};
    AZ_EACH (const AzGraphEdge, edge, graph->edges) {
        list.starts[edge->nodes[0]]++;
        list.starts[edge->nodes[1]]++;
    }
    for (int i = 0; i < graph->node_count; i++) {
        list.starts[i + 1] += list.starts[i];
    }
    AZ_EACH (const AzGraphEdge, edge, graph->edges) {
        for (int i = 0; i < 2; i++) {
            list.items[--list.starts[edge->nodes[i]]] =
                (Neighbour){edge->nodes[1 - i], edge->length};
        }
    }
    return list;
}

// Edges are all about as long, so a plain queue visits each node only a few times.
static void measure_from(const Neighbours *list, int count, int source, double *distances)
{
    int *queue = az_allocate((size_t)count, sizeof *queue);
    bool *queued = az_allocate((size_t)count, sizeof *queued);
    for (int i = 0; i < count; i++) {
        distances[i] = i == source ? 0 : AZ_FAR;
    }
    queue[0] = source;
    for (int head = 0, waiting = 1; waiting > 0; head = (head + 1) % count, waiting--) {
        int node = queue[head];
        queued[node] = true;
        for (int i = list->starts[node]; i < list->starts[node + 1]; i++) {
            Neighbour next = list->items[i];
            if (distances[node] + next.length < distances[next.node]) {
                distances[next.node] = distances[node] + next.length;
                if (!queued[next.node]) {
                    queued[next.node] = true;
                    queue[(head + waiting++) % count] = next.node;
                }
            }
        }
        queued[node] = false;
    }
    free(queued);
    free(queue);
}

// Fills a row for each landmark with the squares of its distances, less their means both ways.
// Each landmark is as far as can be from those before it.
static void measure(const Neighbours *list, int count, double *rows[LANDMARKS])
{
    int source = 0;
    for (int row = 0; row < LANDMARKS; row++) {
        measure_from(list, count, source, rows[row]);
        double farthest = 0;
        for (int i = 0; i < count; i++) {
            double nearest = AZ_FAR;
            for (int earlier = 0; earlier <= row; earlier++) {
                nearest = az_min(nearest, rows[earlier][i]);
            }
            if (nearest > farthest) {
                farthest = nearest;
                source = i;
            }
        }
    }
    for (int row = 0; row < LANDMARKS; row++) {
        double mean = 0;
        for (int i = 0; i < count; i++) {
            rows[row][i] *= rows[row][i];
            mean += rows[row][i] / count;
        }
        for (int i = 0; i < count; i++) {
            rows[row][i] -= mean;
        }
    }
    for (int i = 0; i < count; i++) {
        double mean = 0;
        for (int row = 0; row < LANDMARKS; row++) {
            mean += rows[row][i] / LANDMARKS;
        }
        for (int row = 0; row < LANDMARKS; row++) {
            rows[row][i] -= mean;
        }
    }
}

static double dot(const double *a, const double *b, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

// Finds the strongest eigenvector, over the fourth root of its value, and takes it from the matrix.
static void take_axis(double matrix[LANDMARKS][LANDMARKS], double axis[LANDMARKS])
{
    double value = 0;
    for (int i = 0; i < LANDMARKS; i++) {
        axis[i] = sin(matrix[0][0] + i * i);
    }
    for (int round = 0; round < POWER_ROUNDS; round++) {
        double next[LANDMARKS];
        for (int i = 0; i < LANDMARKS; i++) {
            next[i] = dot(matrix[i], axis, LANDMARKS);
        }
        value = az_max(sqrt(dot(next, next, LANDMARKS)), 1e-100);
        for (int i = 0; i < LANDMARKS; i++) {
            axis[i] = next[i] / value;
        }
    }
    for (int i = 0; i < LANDMARKS * LANDMARKS; i++) {
        matrix[i / LANDMARKS][i % LANDMARKS] -= value * axis[i / LANDMARKS] * axis[i % LANDMARKS];
    }
    for (int i = 0; i < LANDMARKS; i++) {
        axis[i] /= sqrt(sqrt(value));
    }
}

// Distances along edges zigzag, which leaves the shape rough, and its size is not yet set.
static void smooth_and_scale(const AzGraph *graph, const Neighbours *list, AzVec3 *nodes)
{
    for (int step = 0; step < SMOOTHING_ROUNDS * graph->node_count; step++) {
        int node = step % graph->node_count;
        AzVec3 sum = nodes[node];
        for (int i = list->starts[node]; i < list->starts[node + 1]; i++) {
            sum = az_add(sum, nodes[list->items[i].node]);
        }
        nodes[node] = az_scale(sum, 1.0 / (list->starts[node + 1] - list->starts[node] + 1));
    }
    double wanted = 0;
    double found = 1e-100;
    AZ_EACH (const AzGraphEdge, edge, graph->edges) {
        wanted += edge->length;
        found += az_distance3(nodes[edge->nodes[0]], nodes[edge->nodes[1]]);
    }
    for (int i = 0; i < graph->node_count; i++) {
        nodes[i] = az_scale(nodes[i], wanted / found);
    }
}

void az_spread_out(const AzGraph *graph, AzVec3 *nodes)
{
    int count = graph->node_count;
    Neighbours list = list_neighbours(graph);
    double *rows[LANDMARKS];
    for (int row = 0; row < LANDMARKS; row++) {
        rows[row] = az_allocate((size_t)count, sizeof(double));
    }
    measure(&list, count, rows);
    double matrix[LANDMARKS][LANDMARKS];
    for (int i = 0; i < LANDMARKS * LANDMARKS; i++) {
        matrix[i / LANDMARKS][i % LANDMARKS] = dot(rows[i / LANDMARKS], rows[i % LANDMARKS], count);
    }
    double axes[3][LANDMARKS];
    for (int i = 0; i < 3; i++) {
        take_axis(matrix, axes[i]);
    }
    memset(nodes, 0, (size_t)count * sizeof *nodes);
    for (int row = 0; row < LANDMARKS; row++) {
        AzVec3 weights = {axes[0][row], axes[1][row], axes[2][row]};
        for (int i = 0; i < count; i++) {
            nodes[i] = az_combine(nodes[i], 1, weights, rows[row][i]);
        }
        free(rows[row]);
    }
    smooth_and_scale(graph, &list, nodes);
    free(list.items);
    free(list.starts);
}
