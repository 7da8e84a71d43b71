// OpenGL 3.3, or WebGL 2 in a browser. The game uses only what the two have in common.
#pragma once

#ifdef __EMSCRIPTEN__

#include <GLES3/gl3.h>

/// It takes the place of each shader's first line.
#define AZ_GLSL_VERSION                                                                            \
    "#version 300 es\n"                                                                            \
    "precision highp float;\n"                                                                     \
    "precision highp int;\n"                                                                       \
    "precision highp sampler2D;\n"                                                                 \
    "precision highp sampler2DArray;\n"

/// In bytes, of a vertex that is made of vec4s. WebGL's limit is 255.
#define AZ_GL_LONGEST_STRIDE 240

#else

#include <GL/glew.h>

#define AZ_GLSL_VERSION "#version 330 core\n"
#define AZ_GL_LONGEST_STRIDE 2048

#endif
