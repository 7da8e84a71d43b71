// The stack, with screens that only note what is done to them.
#include "support/check.h"

#include "app/app.h"

typedef struct Probe {
    const char *name;
    bool answers;
    AzText *calls;
} Probe;

static bool answer(AzApp *app, void *self, const AzRequest *request)
{
    (void)request;
    Probe *probe = self;
    az_text_append(probe->calls, "ask %s; ", probe->name);
    if (probe->answers) {
        az_screens_end_above(app, probe);
    }
    return probe->answers;
}

static void resume(AzApp *app, void *self)
{
    (void)app;
    az_text_append(((Probe *)self)->calls, "resume %s; ", ((Probe *)self)->name);
}

static void release(AzApp *app, void *self)
{
    (void)app;
    az_text_append(((Probe *)self)->calls, "close %s; ", ((Probe *)self)->name);
}

static const AzScreenType PAGE = {.answer = answer, .resume = resume, .close = release};
static const AzScreenType OVERLAY = {.overlay = true, .answer = answer, .close = release};

static Probe *push(AzApp *app, const AzScreenType *type, Probe probe)
{
    Probe *self = az_screens_push(app, type, sizeof *self);
    *self = probe;
    return self;
}

static void close_all(AzApp *app, AzText *calls)
{
    az_screens_end(app, app->screens.items[0].self);
    az_screens_close_ended(app);
    assert_int_equal(app->screens.count, 0);
    AZ_RELEASE(app->screens);
    AZ_RELEASE(*calls);
}

TEST(a_request_goes_down_until_it_is_answered_and_screens_close_from_the_top)
{
    AzApp app = {0};
    AzText calls = {0};
    push(&app, &PAGE, (Probe){"root", true, &calls});
    push(&app, &PAGE, (Probe){"list", true, &calls});
    Probe *level = push(&app, &PAGE, (Probe){"level", false, &calls});
    Probe *menu = push(&app, &OVERLAY, (Probe){"menu", false, &calls});
    assert_ptr_equal(az_screens_top(&app).self, menu);
    assert_ptr_equal(az_screens_base(&app).self, level);

    az_screens_request(&app, (AzRequest){.kind = AZ_REQUEST_LEVELS});
    assert_string_equal(calls.items, "ask menu; ask level; ask list; ");
    calls.count = 0;
    az_screens_close_ended(&app);
    az_screens_close_ended(&app);
    assert_string_equal(calls.items, "close menu; close level; resume list; ");
    close_all(&app, &calls);
}

TEST(a_screen_that_is_replaced_is_not_asked_and_the_one_below_does_not_resume)
{
    AzApp app = {0};
    AzText calls = {0};
    Probe *root = push(&app, &PAGE, (Probe){"root", false, &calls});
    push(&app, &PAGE, (Probe){"old", true, &calls});
    az_screens_end_above(&app, root);
    Probe *next = push(&app, &PAGE, (Probe){"next", false, &calls});
    az_screens_request(&app, (AzRequest){.kind = AZ_REQUEST_QUIT});
    az_screens_close_ended(&app);
    assert_string_equal(calls.items, "ask next; ask root; close old; ");
    assert_ptr_equal(az_screens_top(&app).self, next);
    close_all(&app, &calls);
}
