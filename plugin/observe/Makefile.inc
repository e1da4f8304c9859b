libcore_a_SOURCES += lib/record/record.c lib/record/record.h lib/record/slot.h \
  lib/record/tally.c lib/record/tally.h
