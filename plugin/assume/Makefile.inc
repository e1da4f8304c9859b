libcore_a_SOURCES += lib/annotation/promise.c lib/annotation/promise.h
loopwise_so_SOURCES += plugin/assume/attach.cc plugin/assume/attach.h
