#include <QHash>
#include <QSoundEffect>

namespace wuzi {

/// The plugin that keeps Qt Multimedia out of the program itself.
class SoundPlayer : public QObject {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "wuzi.SoundPlayer/1")

public:
    Q_INVOKABLE void play(const QString& name)
    {
        QSoundEffect*& effect = m_effects[name];
        if (!effect) {
            effect = new QSoundEffect(this);
            effect->setSource(QUrl("qrc:/sounds/" + name));
        }
        effect->play();
    }

private:
    QHash<QString, QSoundEffect*> m_effects;
};

} // namespace wuzi

#include "sound_player.moc"
