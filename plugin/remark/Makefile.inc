loopwise_so_SOURCES += plugin/remark.cc plugin/remark.h \
  plugin/remark/library.cc plugin/remark/library.h \
  plugin/remark/name.cc plugin/remark/name.h \
  plugin/remark/object.cc plugin/remark/object.h \
  plugin/remark/phrase.cc plugin/remark/phrase.h \
  plugin/remark/place.cc plugin/remark/place.h
