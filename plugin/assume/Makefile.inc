libcore_a_SOURCES += lib/annotation/promise.c lib/annotation/promise.h
