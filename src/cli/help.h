// The text of --help, made from what the commands declare.
#pragma once

/// For the caller to free.
char *az_help_text(void);
