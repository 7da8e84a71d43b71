#include "render/batch.h"

#include "base/file.h"
#include "objects/colors.h"
#include "render/features.h"

#include <string.h>

#define INCLUDE "#include \""

// Makes the compiler's messages count from `line` of a file: 0 is the shader, 1 what it includes.
static void mark_line(AzText *source, int line, int depth)
{
    az_text_append(source, "\n#line %d %d\n", line, depth);
}

// The version, the features, and the colours that any shader may use.
static void append_preamble(AzText *source, unsigned features)
{
    const struct {
        const char *name;
        AzColor color;
    } palette[] = {{"INK", AZ_INK},
                   {"SLATE", AZ_SLATE},
                   {"STONE", AZ_STONE},
                   {"CREAM", AZ_CREAM},
                   {"GOLD", AZ_GOLD}};
    az_text_append(source, "%s", AZ_GLSL_VERSION);
    az_features_define(source, features);
    for (int i = 0; i < AZ_COUNT(palette); i++) {
        AzColor color = palette[i].color;
        az_text_append(source, "const vec3 %s = vec3(%d, %d, %d) / 255.0;\n", palette[i].name,
                       color.red, color.green, color.blue);
    }
}

static bool assemble(AzText *source, const AzBatchDesc *desc, const char *file, int depth,
                     AzError *error)
{
    char *path = az_text_format("%s/%s", desc->folder, file);
    AzBytes text = {0};
    AzError cause;
    bool good = az_file_read(path, 1, &text, &cause) ||
                az_fail(error, "the shader %s: %s", path, cause.message);
    free(path);

    int number = 1;
    for (char *line = text.data, *next; good && *line; line = next, number++) {
        next = line + strcspn(line, "\n");
        if (*next == '\n') {
            next++;
        }
        if (depth == 0 && strncmp(line, INCLUDE, strlen(INCLUDE)) == 0) {
            char *name = line + strlen(INCLUDE);
            name[strcspn(name, "\"\n")] = '\0';
            mark_line(source, 1, depth + 1);
            good = assemble(source, desc, name, depth + 1, error);
            mark_line(source, number + 1, depth);
            continue;
        }
        if (depth == 0 && number == 1) {
            append_preamble(source, desc->features);
            mark_line(source, 2, depth);
        } else {
            az_text_append(source, "%.*s", (int)(next - line), line);
        }
    }
    free(text.data);
    return good;
}

static bool attach_shader(GLuint program, const AzBatchDesc *desc, GLenum stage, AzError *error)
{
    char *file = az_text_format("%s.%s", desc->name, stage == GL_VERTEX_SHADER ? "vert" : "frag");
    AzText source = {0};
    az_text_append(&source, "%s", "");
    bool good = assemble(&source, desc, file, 0, error);
    if (good) {
        GLuint shader = glCreateShader(stage);
        const char *text = source.items;
        GLint compiled = 0;
        glShaderSource(shader, 1, &text, NULL);
        glCompileShader(shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
        if (!compiled) {
            char log[1024] = "";
            glGetShaderInfoLog(shader, sizeof log, NULL, log);
            good =
                az_fail(error, "the shader %s/%s does not compile:\n%s", desc->folder, file, log);
        }
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    AZ_RELEASE(source);
    free(file);
    return good;
}

static bool link_program(GLuint program, const AzBatchDesc *desc, AzError *error)
{
    GLint linked = 0;
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) {
        return true;
    }
    char log[1024] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return az_fail(error, "the shaders %s/%s.vert and .frag do not link:\n%s", desc->folder,
                   desc->name, log);
}

/// The bytes of each instance that one buffer holds.
typedef struct Span {
    size_t first, size;
} Span;

static Span main_span(const AzBatch *batch)
{
    return (Span){0, batch->stride < AZ_GL_LONGEST_STRIDE ? batch->stride : AZ_GL_LONGEST_STRIDE};
}

static Span overflow_span(const AzBatch *batch)
{
    size_t first = main_span(batch).size;
    return (Span){first, batch->stride - first};
}

static GLuint create_buffer(Span span)
{
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    const size_t vector = 4 * sizeof(float);
    for (size_t offset = 0; offset < span.size; offset += vector) {
        GLuint location = (GLuint)((span.first + offset) / vector);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
        glVertexAttribPointer(location, 4, GL_FLOAT, GL_FALSE, (GLsizei)span.size, (void *)offset);
        glVertexAttribDivisor(location, 1);
        glEnableVertexAttribArray(location);
    }
    return buffer;
}

bool az_batch_create(AzBatch *batch, const AzBatchDesc *desc, AzError *error)
{
    *batch = (AzBatch){
        .program = glCreateProgram(), .stride = desc->stride, .is_opaque = desc->is_opaque};
    if (!attach_shader(batch->program, desc, GL_VERTEX_SHADER, error) ||
        !attach_shader(batch->program, desc, GL_FRAGMENT_SHADER, error) ||
        !link_program(batch->program, desc, error)) {
        az_batch_destroy(batch);
        return false;
    }
    glGenVertexArrays(1, &batch->vertex_array);
    glBindVertexArray(batch->vertex_array);
    batch->buffer = create_buffer(main_span(batch));
    if (overflow_span(batch).size > 0) {
        batch->overflow = create_buffer(overflow_span(batch));
    }
    return true;
}

void az_batch_destroy(AzBatch *batch)
{
    if (!batch->program) {
        return;
    }
    glDeleteProgram(batch->program);
    glDeleteVertexArrays(1, &batch->vertex_array);
    glDeleteBuffers(1, &batch->buffer);
    glDeleteBuffers(1, &batch->overflow);
    *batch = (AzBatch){0};
}

void az_batch_bind(const AzBatch *batch)
{
    (batch->is_opaque ? glDisable : glEnable)(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); // Every shader's colours are premultiplied.
    glBindVertexArray(batch->vertex_array);
}

static void fill(GLuint buffer, const void *bytes, size_t size)
{
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, bytes, GL_STREAM_DRAW);
}

static void fill_with_span(const AzBatch *batch, GLuint buffer, Span span, const char *instances,
                           size_t count)
{
    char *packed = az_allocate(count, span.size);
    for (size_t i = 0; i < count; i++) {
        memcpy(packed + i * span.size, instances + i * batch->stride + span.first, span.size);
    }
    fill(buffer, packed, count * span.size);
    free(packed);
}

void az_batch_draw(const AzBatch *batch, const void *instances, int count)
{
    if (count == 0) {
        return;
    }
    az_batch_bind(batch);
    if (batch->overflow) {
        fill_with_span(batch, batch->buffer, main_span(batch), instances, (size_t)count);
        fill_with_span(batch, batch->overflow, overflow_span(batch), instances, (size_t)count);
    } else {
        fill(batch->buffer, instances, batch->stride * (size_t)count);
    }
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}
