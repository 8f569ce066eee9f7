/* Starts the interpreter. This runs once, during the build; players get the memory it leaves. */
#include <Python.h>
#include <emscripten.h>
#include <emscripten/stack.h>

#include "pycore_import.h"

static void start_interpreter(void) {
    PyPreConfig preconfig;
    PyPreConfig_InitIsolatedConfig(&preconfig);
    preconfig.utf8_mode = 1;
    Py_PreInitialize(&preconfig);

    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.site_import = 0;
    config.write_bytecode = 0;
    config.buffered_stdio = 0;
    config.optimization_level = 2;
    config.use_hash_seed = 1;
    config.module_search_paths_set = 1;
    PyStatus status = Py_InitializeFromConfig(&config);
    if (PyStatus_Exception(status)) Py_ExitStatusException(status);
    PyConfig_Clear(&config);
}

/* Zeroes freed memory, whose old contents would be downloaded too, by allocating it all again.
   Blocks are taken for as long as they lie below `top`, and chained so that they can be given back. */
static void wipe_free_blocks(void *(*allocate)(size_t), void (*release)(void *), size_t size, void *top) {
    void **chain = NULL;
    do {
        void **block = allocate(size);
        explicit_bzero(block, size);
        *block = chain;
        chain = block;
    } while ((void *)chain < top);
    while (chain) {
        void **block = chain;
        chain = *block;
        explicit_bzero(block, sizeof *block);
        release(block);
    }
}

static void wipe_unused_memory(void) {
    for (const struct _frozen *module = _PyImport_FrozenBootstrap; module->name; module++) {
        memset((void *)module->code, 0, module->size);
    }
    void *top = sbrk(0);
    for (size_t size = 8; size <= 512; size += 8) wipe_free_blocks(PyObject_Malloc, PyObject_Free, size, top);
    top = sbrk(0);
    for (size_t size = 16; size <= 1 << 16; size *= 2) wipe_free_blocks(malloc, free, size, top);
    uintptr_t stack_end = emscripten_stack_get_end();
    memset((void *)stack_end, 0, emscripten_stack_get_current() - stack_end);
}

/* Runs `script`, which imports every frozen module, and then wipes what need not be downloaded.
   Returns 0 on success. */
EMSCRIPTEN_KEEPALIVE int snapshot_prepare(const char *script) {
    start_interpreter();
    PyObject *globals = PyDict_New();
    PyObject *result = PyRun_String(script, Py_file_input, globals, globals);
    if (!result) {
        PyErr_Print();
        return 1;
    }
    Py_DECREF(globals);
    wipe_unused_memory();
    _PyImport_FrozenBootstrap = _PyImport_FrozenTest; /* the empty table */
    return 0;
}
