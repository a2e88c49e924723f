#pragma once

#include <QMenu>
#include <QSettings>

#include <functional>

namespace wuzi {

/// Makes `menu` list the engines that have been added, and give the chosen one's name to `act`.
void listEngines(QMenu& menu, QSettings& settings, const std::function<void(const QString&)>& act);

} // namespace wuzi
