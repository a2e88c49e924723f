#pragma once

#include <QByteArray>
#include <QString>

#include <memory>

class QTextCodec;
class QTextDecoder;

namespace wuzi {

/// The name to give to Qt for an encoding that a user or a file names; empty if there is no such encoding.
/// Every name of the GB family gives GB18030, which includes the others.
QByteArray encodingNamed(const QByteArray& name);

/// One encoding. It rests on QTextCodec, which knows the Chinese and Japanese ones where Qt has no ICU.
class Codec {
public:
    /// An unknown name gives UTF-8.
    explicit Codec(const QByteArray& name);

    QString decode(QByteArrayView bytes);
    QByteArray encode(const QString& text) const;
    /// Whether any of the bytes decoded so far were not valid.
    bool hasMetBadText() const { return m_hasMetBadText; }

private:
    const QTextCodec* m_codec;
    bool m_isUnicode;
    bool m_hasMetBadText = false;
};

/// Decodes a text that comes in parts, which may end inside a character.
class PartDecoder {
public:
    /// `name` is one that encodingNamed() has given.
    explicit PartDecoder(const QByteArray& name);
    ~PartDecoder();
    Q_DISABLE_COPY_MOVE(PartDecoder)

    QString decode(const QByteArray& bytes);
    bool hasMetBadText() const { return m_hasMetBadText; }

private:
    std::unique_ptr<QTextDecoder> m_decoder;
    bool m_isUnicode;
    bool m_hasMetBadText = false;
};

} // namespace wuzi
