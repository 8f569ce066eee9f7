/* SDL's video driver for one canvas. Unlike the stock driver it leaves the page alone: it listens
   to no events, sets no title or style, and sizes the canvas only when the game sizes its window. */
#include "SDL_internal.h"
#include "SDL_hints.h"
#include "SDL_opengles2.h"
#include "video/SDL_sysvideo.h"

/* In host.js. */
void canvas_resize(int width, int height);
int canvas_open_webgl(void);
void canvas_close_webgl(int context);
void canvas_show_pixels(const void *pixels, int width, int height);

static void *framebuffer;

static int video_init(_THIS) {
    SDL_DisplayMode mode = {.format = SDL_PIXELFORMAT_BGR888, .w = 16384, .h = 16384};
    return SDL_AddBasicVideoDisplay(&mode) < 0 ? -1 : 0;
}

static void do_nothing(_THIS) {}

static void set_window_size(_THIS, SDL_Window *window) { canvas_resize(window->w, window->h); }

static int create_window(_THIS, SDL_Window *window) {
    set_window_size(_this, window);
    return 0;
}

static void destroy_framebuffer(_THIS, SDL_Window *window) {
    SDL_free(framebuffer);
    framebuffer = NULL;
}

static int create_framebuffer(_THIS, SDL_Window *window, Uint32 *format, void **pixels, int *pitch) {
    destroy_framebuffer(_this, window);
    *format = SDL_PIXELFORMAT_BGR888;
    *pitch = window->w * 4;
    *pixels = framebuffer = SDL_calloc(window->h, *pitch);
    return framebuffer ? 0 : SDL_OutOfMemory();
}

static int update_framebuffer(_THIS, SDL_Window *window, const SDL_Rect *rects, int count) {
    canvas_show_pixels(framebuffer, window->surface->w, window->surface->h);
    return 0;
}

static int gl_load_library(_THIS, const char *path) { return 0; }

/* The renderer links to WebGL directly. SDL itself looks up only these, to list extensions. */
static void *gl_get_proc_address(_THIS, const char *name) {
    if (SDL_strcmp(name, "glGetString") == 0) return glGetString;
    if (SDL_strcmp(name, "glGetIntegerv") == 0) return glGetIntegerv;
    return NULL;
}

static SDL_GLContext gl_create_context(_THIS, SDL_Window *window) {
    int context = canvas_open_webgl();
    if (!context) SDL_SetError("WebGL is not available");
    return (SDL_GLContext)context;
}

static void gl_delete_context(_THIS, SDL_GLContext context) { canvas_close_webgl((int)context); }

static int gl_make_current(_THIS, SDL_Window *window, SDL_GLContext context) { return 0; }

/* The browser presents the canvas by itself, in step with the screen. SDL must be told so, or it
   would imitate vertical sync by spinning. */
static int gl_swap_window(_THIS, SDL_Window *window) { return 0; }
static int gl_set_swap_interval(_THIS, int interval) { return 0; }
static int gl_get_swap_interval(_THIS) { return 1; }

static void free_device(_THIS) { SDL_free(_this); }

static SDL_VideoDevice *create_device(void) {
    SDL_VideoDevice *device = SDL_calloc(1, sizeof *device);
    if (!device) return NULL;
    device->VideoInit = video_init;
    device->VideoQuit = do_nothing;
    device->PumpEvents = do_nothing;
    device->CreateSDLWindow = create_window;
    device->SetWindowSize = set_window_size;
    device->CreateWindowFramebuffer = create_framebuffer;
    device->UpdateWindowFramebuffer = update_framebuffer;
    device->DestroyWindowFramebuffer = destroy_framebuffer;
    device->GL_LoadLibrary = gl_load_library;
    device->GL_GetProcAddress = gl_get_proc_address;
    device->GL_CreateContext = gl_create_context;
    device->GL_DeleteContext = gl_delete_context;
    device->GL_MakeCurrent = gl_make_current;
    device->GL_SwapWindow = gl_swap_window;
    device->GL_SetSwapInterval = gl_set_swap_interval;
    device->GL_GetSwapInterval = gl_get_swap_interval;
    device->free = free_device;
    /* Draw calls are sent together even when the game names its renderer. */
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    return device;
}

VideoBootStrap Emscripten_bootstrap = {"emscripten", "A canvas in a page", create_device, NULL};
