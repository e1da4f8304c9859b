loopwise_so_SOURCES += plugin/annotate/tag.cc plugin/annotate/tag.h
