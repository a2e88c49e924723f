#include "core/support/logs.h"

namespace wuzi {

Q_LOGGING_CATEGORY(filesLog, "wuzi.files", QtWarningMsg)
Q_LOGGING_CATEGORY(enginesLog, "wuzi.engines", QtWarningMsg)
Q_LOGGING_CATEGORY(networkLog, "wuzi.network", QtWarningMsg)

} // namespace wuzi
