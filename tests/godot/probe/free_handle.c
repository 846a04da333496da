/* An extension that, as it loads, frees a script's car and match through the C functions. It stands
   in for C# or C++ code that shares a process with GDScript. */

#include <stdlib.h>

#include "gripline.h"

/* GDExtensionInitialization, from Godot's gdextension_interface.h. */
struct initialization {
    int minimum_level;
    void *userdata;
    void (*initialize)(void *userdata, int level);
    void (*deinitialize)(void *userdata, int level);
};

enum { SCENE_LEVEL = 2 };

static void do_nothing(void *userdata, int level) {
    (void)userdata;
    (void)level;
}

uint8_t free_handle(void *get_proc_address, void *library, struct initialization *initialization) {
    const char *sim = getenv("GRIPLINE_SIM_TO_FREE");
    const char *match = getenv("GRIPLINE_MATCH_TO_FREE");
    (void)get_proc_address;
    (void)library;
    *initialization = (struct initialization){SCENE_LEVEL, NULL, do_nothing, do_nothing};
    return sim && match && gripline_sim_free(strtoull(sim, NULL, 10)) == GRIPLINE_OK &&
           gripline_match_free(strtoull(match, NULL, 10)) == GRIPLINE_OK;
}
