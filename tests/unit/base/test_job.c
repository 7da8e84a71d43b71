// A job's data goes to the worker and comes back whole, and nothing ever waits for the work.
#include "support/check.h"

#include "base/job.h"

#include <stdatomic.h>

typedef struct Sample {
    char *text, *empty, *missing;
    AzStrings strings;
    AzBytes bytes;
    AzInts numbers, none;
    int sum;
} Sample;

static void transfer_sample(AzMessage *message, void *data)
{
    Sample *sample = data;
    az_transfer_text(message, &sample->text);
    az_transfer_text(message, &sample->empty);
    az_transfer_text(message, &sample->missing);
    az_transfer_strings(message, &sample->strings);
    az_transfer_bytes(message, &sample->bytes);
    AZ_TRANSFER_ARRAY(message, sample->numbers);
    AZ_TRANSFER_ARRAY(message, sample->none);
    AZ_TRANSFER(message, sample->sum);
}

static void add_up(void *data, AzWorker *worker)
{
    (void)worker;
    Sample *sample = data;
    AZ_EACH (const int, number, sample->numbers) {
        sample->sum += *number;
    }
    AZ_PUSH(sample->strings, az_text_copy("added"));
}

static void release_sample(void *data)
{
    Sample *sample = data;
    free(sample->text);
    free(sample->empty);
    az_strings_release(&sample->strings);
    free(sample->bytes.data);
    AZ_RELEASE(sample->numbers);
}

TEST(every_kind_of_value_goes_there_and_back)
{
    static const AzJobType type = {sizeof(Sample), transfer_sample, add_up, release_sample};
    Sample *given = az_allocate(1, sizeof *given);
    *given = (Sample){.text = az_text_copy("Möbius"),
                      .empty = az_text_copy(""),
                      .bytes = {az_text_format("a%cb", 0), 3}};
    AZ_PUSH(given->strings, az_text_copy("given"));
    for (int i = 1; i <= 1000; i++) {
        AZ_PUSH(given->numbers, i);
    }
    AzJob *job = az_job_start(&type, given, (const char *[]){NULL});
    const Sample *result = NULL;
    while (!result) {
        result = az_job_result(job);
    }
    assert_ptr_equal(az_job_result(job), result);
    assert_string_equal(result->text, "Möbius");
    assert_string_equal(result->empty, "");
    assert_null(result->missing);
    assert_int_equal(result->strings.count, 2);
    assert_string_equal(result->strings.items[0], "given");
    assert_string_equal(result->strings.items[1], "added");
    assert_int_equal(result->bytes.size, 3);
    assert_memory_equal(result->bytes.data, "a\0b", 4);
    assert_int_equal(result->numbers.count, 1000);
    assert_int_equal(result->none.count, 0);
    assert_int_equal(result->sum, 500500);
    az_job_release(job);
}

/// It can watch from outside only because here a worker is a thread.
typedef struct Watched {
    atomic_int *releases;
} Watched;

static void transfer_watched(AzMessage *message, void *data)
{
    az_transfer_memory(message, data, sizeof(Watched));
}

static void work_until_cancelled(void *data, AzWorker *worker)
{
    (void)data;
    while (az_worker_is_wanted(worker)) {
        az_worker_report(worker, 7);
    }
}

static void count_release(void *data)
{
    ++*((Watched *)data)->releases;
}

TEST(endless_work_reports_progress_and_ends_when_the_job_is_released)
{
    static const AzJobType type = {sizeof(Watched), transfer_watched, work_until_cancelled,
                                   count_release};
    atomic_int releases = 0;
    Watched *watched = az_allocate(1, sizeof *watched);
    watched->releases = &releases;
    AzJob *job = az_job_start(&type, watched, (const char *[]){NULL});
    while (az_job_progress(job) != 7) {
    }
    assert_null(az_job_result(job));
    assert_int_equal(releases, 0);
    az_job_release(job);
    while (releases < 2) { // The caller's copy, and the worker's.
    }
}
