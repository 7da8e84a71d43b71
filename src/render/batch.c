#include "render/batch.h"

#include "base/file.h"

#include <string.h>

#define INCLUDE "#include \""

// Makes the compiler's messages count from `line` of a file: 0 is the shader, 1 what it includes.
static void mark_line(AzText *source, int line, int depth)
{
    az_text_append(source, "\n#line %d %d\n", line, depth);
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
        az_text_append(source, "%.*s", (int)(next - line), line);
        if (depth == 0 && number == 1) {
            az_text_append(source, "%s", desc->defines);
            mark_line(source, 2, depth);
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

bool az_batch_create(AzBatch *batch, const AzBatchDesc *desc, AzError *error)
{
    *batch = (AzBatch){.program = glCreateProgram(), .stride = desc->stride};
    if (!attach_shader(batch->program, desc, GL_VERTEX_SHADER, error) ||
        !attach_shader(batch->program, desc, GL_FRAGMENT_SHADER, error) ||
        !link_program(batch->program, desc, error)) {
        az_batch_destroy(batch);
        return false;
    }
    glGenVertexArrays(1, &batch->vertex_array);
    glGenBuffers(1, &batch->buffer);
    glBindVertexArray(batch->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffer);
    const size_t vector = 4 * sizeof(float);
    for (GLuint i = 0; i < desc->stride / vector; i++) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
        const void *offset = (const void *)(i * vector);
        glVertexAttribPointer(i, 4, GL_FLOAT, GL_FALSE, (GLsizei)desc->stride, offset);
        glVertexAttribDivisor(i, 1);
        glEnableVertexAttribArray(i);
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
    *batch = (AzBatch){0};
}

void az_batch_draw(const AzBatch *batch, const void *instances, int count)
{
    if (count == 0) {
        return;
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); // Every shader's colours are premultiplied.
    glBindVertexArray(batch->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(batch->stride * (size_t)count), instances,
                 GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}
