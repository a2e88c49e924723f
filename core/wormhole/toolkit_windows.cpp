#include "core/wormhole/toolkit.h"

/// moc writes it, for a plugin that is linked in.
extern const QStaticPlugin qt_static_plugin_ToolkitPlugin();

namespace wuzi::wormhole {

const Toolkit* Toolkit::instance()
{
    return qobject_cast<Toolkit*>(qt_static_plugin_ToolkitPlugin().instance());
}

} // namespace wuzi::wormhole
