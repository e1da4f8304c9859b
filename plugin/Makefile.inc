# Parsing GCC's headers is most of the work of compiling a file of the plugin,
# so gcc.h is precompiled: once plainly, and once for the files that define
# LOOPWISE_FRONT_END.  A compiler that cannot use the result reads the header.

# Named for the target, so that configuring for another rebuilds every object.
preludes = precompiled/$(TARGET_TRIPLE)-$(TARGET_GCC_VERSION)

annotate_objects = $(filter plugin/annotate/%,$(loopwise_so_OBJECTS))
language_objects = $(filter %-language-c.o %-language-cxx.o,$(annotate_objects))
front_end_objects = \
  $(filter-out %-bind.o %-tag.o $(language_objects),$(annotate_objects))
middle_end_objects = \
  $(filter-out $(front_end_objects) $(language_objects),$(loopwise_so_OBJECTS))

# Found through -I, the header does not keep ccache from caching the object.
$(front_end_objects): PRELUDE = -I$(preludes) -include front-end.h
$(front_end_objects): $(preludes)/front-end.h.gch
$(middle_end_objects): PRELUDE = -I$(preludes) -include middle-end.h
$(middle_end_objects): $(preludes)/middle-end.h.gch

$(preludes)/front-end.h.gch: FRONT_END = yes
$(preludes)/%.h.gch: plugin/gcc.h $(GCC_PLUGIN_INCLUDE)/plugin-version.h
	$(AM_V_GEN)$(MKDIR_P) $(@D)
	$(AM_V_at)printf '%s\n' $(if $(FRONT_END),'#define LOOPWISE_FRONT_END') \
	  '#include "plugin/gcc.h"' > $(@:.gch=)
	$(AM_V_at)$(CXX) $(DEFAULT_INCLUDES) $(plugin_cppflags) $(CPPFLAGS) \
	  $(loopwise_so_CXXFLAGS) $(CXXFLAGS) -x c++-header -c -o $@ $(@:.gch=)

mostlyclean-local:
	rm -rf precompiled
