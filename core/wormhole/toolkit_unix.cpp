#include "core/wormhole/toolkit.h"

#include <QCoreApplication>
#include <QPluginLoader>

namespace wuzi::wormhole {

const Toolkit* Toolkit::instance()
{
    static const Toolkit* const loaded = qobject_cast<Toolkit*>(
        QPluginLoader(QCoreApplication::applicationDirPath() + "/../" WUZI_PLUGIN_DIR "/wuzi-toolkit")
            .instance());
    return loaded;
}

} // namespace wuzi::wormhole
