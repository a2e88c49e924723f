#include "ui/window/sound_output.h"

#include <QCoreApplication>
#include <QPluginLoader>

namespace wuzi {

void SoundOutput::play(const QString& name)
{
    // A build without Qt Multimedia has no such plugin, and is silent.
    if (children().isEmpty()) {
        QPluginLoader plugin(QCoreApplication::applicationDirPath() + "/../" WUZI_PLUGIN_DIR "/wuzi-sound");
        if (QObject* player = plugin.instance())
            player->setParent(this);
    }
    for (QObject* player : children())
        QMetaObject::invokeMethod(player, "play", Q_ARG(QString, name));
}

} // namespace wuzi
