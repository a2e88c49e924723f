#pragma once

#include <QLoggingCategory>

namespace wuzi {

// Off unless QT_LOGGING_RULES turns them on, as "wuzi.*.debug=true" does.
Q_DECLARE_LOGGING_CATEGORY(filesLog)
Q_DECLARE_LOGGING_CATEGORY(enginesLog)
Q_DECLARE_LOGGING_CATEGORY(networkLog)

} // namespace wuzi
