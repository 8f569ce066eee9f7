/* Starts the interpreter and carries text between it and the page: the `_page` module. */
#include <Python.h>
#include <emscripten.h>

/* In host.js. page_call returns the answer in memory that we free. */
char *page_call(const char *text, Py_ssize_t size, const char *data, Py_ssize_t data_size,
                Py_ssize_t *answer_size, int *failed);
void page_reply(const char *text, Py_ssize_t size, int failed);

static PyObject *listener;

/* A lone surrogate, which JSON can smuggle into a string, must not stop the game. */
static PyObject *to_utf8(PyObject *text) { return PyUnicode_AsEncodedString(text, "utf-8", "replace"); }

static PyObject *call(PyObject *module, PyObject *args, PyObject *keywords) {
    static char *names[] = {"text", "data", NULL};
    PyObject *text, *answer = NULL;
    Py_buffer data = {0};
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "U|y*", names, &text, &data)) return NULL;
    PyObject *utf8 = to_utf8(text);
    if (utf8) {
        Py_ssize_t size;
        int failed;
        char *bytes = page_call(PyBytes_AS_STRING(utf8), PyBytes_GET_SIZE(utf8), data.buf, data.len, &size, &failed);
        answer = PyUnicode_DecodeUTF8(bytes, size, NULL);
        free(bytes);
        if (answer && failed) {
            PyErr_SetObject(PyExc_RuntimeError, answer);
            Py_CLEAR(answer);
        }
        Py_DECREF(utf8);
    }
    PyBuffer_Release(&data);
    return answer;
}

static PyObject *listen(PyObject *module, PyObject *function) {
    Py_XSETREF(listener, Py_NewRef(function));
    Py_RETURN_NONE;
}

PyMODINIT_FUNC PyInit__page(void) {
    static PyMethodDef methods[] = {
        {"call", (PyCFunction)call, METH_VARARGS | METH_KEYWORDS},
        {"listen", listen, METH_O},
        {NULL},
    };
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_page", NULL, -1, methods};
    return PyModule_Create(&definition);
}

/* Takes the raised exception and returns what Python would have printed for it. */
static PyObject *traceback_text(void) {
    PyObject *error = PyErr_GetRaisedException();
    PyObject *io = PyImport_ImportModule("_io");
    PyObject *buffer = io ? PyObject_CallMethod(io, "StringIO", NULL) : NULL;
    PyObject *text = NULL;
    if (buffer) {
        PyObject *original = Py_XNewRef(PySys_GetObject("stderr"));
        PySys_SetObject("stderr", buffer);
        PyErr_DisplayException(error);
        PySys_SetObject("stderr", original);
        Py_XDECREF(original);
        text = PyObject_CallMethod(buffer, "getvalue", NULL);
    }
    Py_XDECREF(buffer);
    Py_XDECREF(io);
    Py_XDECREF(error);
    return text;
}

/* Gives the page a call's result, which this consumes, or the traceback if there is none. */
static void reply(PyObject *result) {
    PyObject *utf8 = result ? to_utf8(result) : NULL;
    int failed = !utf8;
    Py_XDECREF(result);
    if (failed) {
        PyObject *text = traceback_text();
        utf8 = text ? to_utf8(text) : NULL;
        Py_XDECREF(text);
        PyErr_Clear();
    }
    page_reply(utf8 ? PyBytes_AS_STRING(utf8) : "", utf8 ? PyBytes_GET_SIZE(utf8) : 0, failed);
    Py_XDECREF(utf8);
}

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
    config.module_search_paths_set = 1;
    PyWideStringList_Append(&config.module_search_paths, L"");
    PyStatus status = Py_InitializeFromConfig(&config);
    if (PyStatus_Exception(status)) Py_ExitStatusException(status);
    PyConfig_Clear(&config);
}

/* Runs the source of main.py as __main__. Modules are imported from the working folder. */
EMSCRIPTEN_KEEPALIVE void host_run_main(const char *source, Py_ssize_t size) {
    start_interpreter();
    PyObject *globals = PyModule_GetDict(PyImport_AddModule("__main__"));
    PyObject *code = Py_CompileString(source, "main.py", Py_file_input);
    PyObject *result = code ? PyEval_EvalCode(code, globals, globals) : NULL;
    reply(result ? PyUnicode_FromString("") : NULL);
    Py_XDECREF(result);
    Py_XDECREF(code);
}

EMSCRIPTEN_KEEPALIVE void host_send(const char *text, Py_ssize_t size) {
    if (!listener) PyErr_SetString(PyExc_RuntimeError, "the game has not called _page.listen");
    reply(listener ? PyObject_CallFunction(listener, "s#", text, size) : NULL);
}
